// The text box for a start board, a goal or both.

import { getById } from "./dom.js";
import { areBoardsEqual, tryParse } from "./game.js";
import { capitalise, quoteText } from "./messages.js";
import { renderError, renderPreview, renderStatus, revealFeedback } from "./text-input-view.js";

/** @import { ParseFailure, Puzzle, Solver } from "./game.js" */
/** @import { Session } from "./session.js" */

/** A label suggests that the other board will follow. This affects only the focus. */
const WORD_PATTERN = /\p{L}{2}/u;

/** @type {HTMLTextAreaElement} */
const textBox = getById("text");

/**
 * @param {Solver} solver
 * @param {Session} session
 */
export function connectTextInput(solver, session) {
  const parseText = () => tryParse(() => solver.parseSetup(textBox.value));
  let lastEditWasTyped = false;

  /** @param {boolean} asGoal Whether a single board without a goal label is the goal. */
  function submitText(asGoal) {
    const { value: setup, error } = parseText();
    if (setup) {
      renderPreview(undefined, session.game);
      session.applySetup(asGoal && !setup.goal ? { goal: setup.start } : setup);
    } else if (error) {
      renderError(`That cannot be set. ${formatError(error)}`, true);
      textBox.focus();
      revealFeedback();
    }
  }

  /**
   * @param {Partial<Puzzle>} setup
   * @returns {boolean} Whether the user is typing labelled boards, and has entered only one so far.
   */
  const expectsSecondBoard = ({ start, goal }) =>
    lastEditWasTyped && !(start && goal) && WORD_PATTERN.test(textBox.value);

  /**
   * @param {Partial<Puzzle>} setup
   * @returns {boolean}
   */
  const isCurrentSetup = ({ start, goal }) =>
    (!start || areBoardsEqual(start, session.game.board)) &&
    (!goal || areBoardsEqual(goal, session.game.goal));

  getById("set-board").addEventListener("click", () => submitText(false));
  getById("set-goal").addEventListener("click", () => submitText(true));

  textBox.addEventListener("keydown", (event) => {
    if (!isPlainEnter(event)) return;
    const { value: setup } = parseText();
    // Unless the default is prevented, Enter inserts a line break.
    if (!setup) return;
    if (expectsSecondBoard(setup)) {
      if (!isCurrentSetup(setup)) session.applySetup(setup, { focusesBoard: false });
    } else {
      event.preventDefault();
      submitText(false);
    }
  });

  textBox.addEventListener("input", (event) => {
    const { inputType = "" } = /** @type {InputEvent} */ (event);
    const isLineBreak = inputType === "insertLineBreak";
    lastEditWasTyped = !inputType.startsWith("insertFrom");
    const { value: setup, error } = parseText();
    renderError(isLineBreak && error ? `Not complete yet. ${formatError(error)}` : "", false);
    if (setup && expectsSecondBoard(setup) && isCurrentSetup(setup)) {
      renderPreview(undefined, session.game);
      renderStatus(
        setup.start
          ? "The start is set. Type the goal next, or press Set board to play."
          : "The goal is set. Type the start next, or press Set goal to play.",
      );
    } else {
      renderPreview(setup, session.game);
    }
    revealFeedback();
  });

  // Choosing a goal moves the focus to the board while the preview is still waiting for Enter.
  getById("board").addEventListener("keydown", (event) => {
    const hasPreview = !getById("preview").hidden;
    if (!hasPreview || !isPlainEnter(event) || event.target !== event.currentTarget) return;
    event.preventDefault();
    submitText(false);
  });

  selectTextOnFocus(() => lastEditWasTyped);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
const isPlainEnter = ({ key, shiftKey, isComposing }) =>
  key === "Enter" && !shiftKey && !isComposing;

/**
 * @param {ParseFailure} error
 * @returns {string} A sentence that quotes the line with the error, if there is one.
 */
function formatError({ message, line, reason }) {
  if (line === undefined) return `${capitalise(message)}.`;
  const lineText = textBox.value.split("\n")[line - 1]?.trim();
  return lineText ? `Line ${line}, ${quoteText(lineText)}: ${reason}.` : `Line ${line}: ${reason}.`;
}

/**
 * Makes a paste replace the previous text instead of being appended to it.
 * @param {() => boolean} isTyping
 */
function selectTextOnFocus(isTyping) {
  let isWindowInactive = false;
  let isFocusingClick = false;
  textBox.addEventListener("blur", () => {
    isWindowInactive = document.activeElement === textBox;
    isFocusingClick = false;
  });
  textBox.addEventListener("focus", () => {
    // Returning from another window also fires `focus`, and the next key must not erase typed text.
    if (isWindowInactive && isTyping()) return;
    if (!isFocusingClick) textBox.select();
  });
  // A click or tap places the caret after `focus`, so it selects later. A dragged range is kept.
  textBox.addEventListener("mousedown", ({ button }) => {
    isFocusingClick = button === 0 && document.activeElement !== textBox;
  });
  textBox.addEventListener("click", () => {
    if (isFocusingClick && textBox.selectionStart === textBox.selectionEnd) textBox.select();
  });
}
