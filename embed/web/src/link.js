// Puzzle links such as `#board=234150768&goal=123804765`, including ones that mail and chat
// programs have re-encoded or truncated.

import { STANDARD_GOAL } from "../../wasm/eight.mjs";
import { areBoardsEqual, tryParse } from "./game.js";
import { quoteText } from "./messages.js";

/** @import { Board, ParseResult, Puzzle, Solver } from "./game.js" */

/** @typedef {{name: string, text: string}} Parameter `name` is empty for a bare value. */

const MAX_IGNORED_WARNINGS = 3;
const PARAMETER_SEPARATOR = /&(?:amp;)*|[?#;](?=\w+=)/i;
const TRUNCATED_GOAL_KEY = /^(g|go|goa|goal)$/i;
const TRAILING_PUNCTUATION = /[.,;:!?)\]>"'”’。]{1,4}$/;

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
export function formatLink({ start, goal }) {
  const url = new URL(location.href);
  // The server may need the other query parameters to locate this page.
  const query = url.search.slice(1).split("&");
  url.search = query.filter((text) => !splitParameters(text).some(isKnownParameter)).join("&");
  const goalParameter = areBoardsEqual(goal, STANDARD_GOAL) ? "" : `&goal=${goal.join("")}`;
  url.hash = `board=${start.join("")}${goalParameter}`;
  return url.href;
}

/**
 * @param {Solver} solver
 * @returns {{board?: Board, goal?: Board, warnings: string[]}} The valid parameters of the current
 *   URL, and a warning for each invalid one.
 */
export function parseLink(solver) {
  /** @param {Parameter} parameter */
  const containsBoard = ({ text }) => parseValue(solver, "goal", text).value !== undefined;
  const fragment = splitParameters(location.hash.slice(1));
  const query = splitParameters(location.search.slice(1)).filter(
    (parameter) => isKnownParameter(parameter) || containsBoard(parameter),
  );
  const parameters = [...fragment, ...query];
  const unusedParameters = new Set(parameters);
  /** @type {string[]} */
  const warnings = [];

  /**
   * @param {"board" | "goal"} name
   * @param {string} advice Follows the warning if the value is invalid.
   * @returns {Board | undefined}
   */
  function readParameter(name, advice) {
    // `board=` is optional.
    const parameter = parameters.find((parameter) => (parameter.name || "board") === name);
    if (!parameter) return undefined;
    unusedParameters.delete(parameter);
    const { text } = parameter;
    const { value, error } = parseValue(solver, name, text);
    if (error) {
      const problem = text ? `${quoteText(text)} is invalid: ${error.message}` : "is missing";
      warnings.push(`The link’s ${name} ${problem}. ${advice}`);
    }
    return value;
  }

  const goalNames = solver.goalNames().join(", ");
  const board = readParameter("board", "A scrambled board is shown instead.");
  const goal = readParameter(
    "goal",
    `A goal is a board or one of these names: ${goalNames}. The standard goal is used instead.`,
  );
  // Other programs append named parameters. One is probably a typo only if its value is a board
  // or a goal name, or if the link has no other parameter.
  const typos = [...unusedParameters].filter(
    (parameter) =>
      !isKnownParameter(parameter) &&
      (!parameter.name || containsBoard(parameter) || parameters.length === 1),
  );
  for (const { name, text } of typos.slice(0, MAX_IGNORED_WARNINGS)) {
    const quoted = quoteText(name || text);
    warnings.push(`The link’s parameter ${quoted} was ignored: expected “board” or “goal”.`);
  }
  return { board, goal, warnings };
}

/**
 * @param {string} encoded The query or the fragment.
 * @returns {Parameter[]} Named parameters come first.
 */
function splitParameters(encoded) {
  // Unlike `decodeURIComponent`, this accepts malformed escapes.
  const decoded = new URLSearchParams(`=${encoded.replaceAll("&", "%26")}`).get("") ?? "";
  const parameters = decoded.split(PARAMETER_SEPARATOR).map((text) => {
    if (TRUNCATED_GOAL_KEY.test(stripPunctuation(text))) return { name: "goal", text: "" };
    const [prefix, name] = /^\s*(\w+)\s*=/.exec(text) ?? ["", ""];
    return { name: name.toLowerCase(), text: text.slice(prefix.length) };
  });
  return [
    ...parameters.filter(({ name }) => name),
    ...parameters.filter(({ name, text }) => !name && stripPunctuation(text)),
  ];
}

/**
 * @param {string} text
 * @returns {string}
 */
const stripPunctuation = (text) => text.replace(TRAILING_PUNCTUATION, "");

/**
 * @param {Parameter} parameter
 * @returns {boolean}
 */
const isKnownParameter = ({ name }) => name === "board" || name === "goal";

/**
 * Trailing punctuation may be the blank or close a list, so it is removed only until `text` parses.
 * @param {Solver} solver
 * @param {"board" | "goal"} name
 * @param {string} text
 * @returns {ParseResult<Board>}
 */
function parseValue(solver, name, text) {
  const method = name === "goal" ? "parseGoal" : "parse";
  const minLength = stripPunctuation(text).length;
  for (let length = text.length; ; length--) {
    const result = tryParse(() => solver[method](text.slice(0, length)));
    if (result.value || length === minLength) return result;
  }
}
