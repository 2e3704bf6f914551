// The npm package: plain functions over eight-full.wasm, with no loading step.

import { loadFullSync } from "../wasm/eight.mjs";
import { BASE64 } from "./module.js";
import {
  solveAsCells,
  checkScrambleOptions,
  checkMoves,
  getGoal,
  getOptions,
  applyMoves,
  createPuzzle,
  drawBoard,
  replaceBlank,
} from "./puzzle.js";

export { STANDARD_GOAL, load, loadFull } from "../wasm/eight.mjs";

/**
 * Text such as "23415x768", nine values, or three rows of three. The values are 1 to 8 and 0 for
 * the blank, or those of the goal. `null` is the blank too.
 * @template [Cell=number]
 * @typedef {string | ArrayLike<Cell> | readonly ArrayLike<Cell>[]} Board
 */

/**
 * The type of a board's cells.
 * @template Given
 * @typedef {Given extends string ? number
 *   : Given extends readonly (ArrayLike<infer Cell> & object)[] ? Cell
 *   : Given extends ArrayLike<infer Cell> ? Cell : never} Value
 */

/**
 * @template {Board<unknown>} [Goal=Board], [Blank=never]
 * @typedef {object} Options
 * @property {Goal} [goal] Nine different values, a board in text, or "standard" (the default),
 *   "blank-first" or "snail".
 * @property {Blank} [blank] The value that is the blank. By default it is `null` or 0.
 */

/** @typedef {import("./puzzle.js").Draw} Draw */
/** @typedef {Options<Board<unknown>, unknown>} AnyOptions */
/** @typedef {import("./puzzle.js").Rest<AnyOptions>} Rest */

/**
 * A shortest solution, as the directions of the blank: "" if solved, `null` if unsolvable.
 * @param {Board<unknown>} board
 * @param {Rest} rest
 * @returns {string | null}
 */
export function solve(board, ...rest) {
  const { tiles, goal } = readPuzzle(board, getOptions(rest));
  return getSolver().solve(tiles, goal);
}

/**
 * The length of a shortest solution, or `null` if the board is unsolvable.
 * @param {Board<unknown>} board
 * @param {Rest} rest
 * @returns {number | null}
 */
export function distance(board, ...rest) {
  return solve(board, ...rest)?.length ?? null;
}

/**
 * A shortest solution, as the cell of each tile to move: `[]` if solved, `null` if unsolvable.
 * @param {Board<unknown>} board
 * @param {Rest} rest
 * @returns {number[] | null}
 */
export function solveCells(board, ...rest) {
  return solveAsCells(getSolver(), readPuzzle(board, getOptions(rest)));
}

/**
 * Every move that starts a shortest solution: "" if solved, `null` if unsolvable. The letters are
 * alternatives, not a sequence.
 * @param {Board<unknown>} board
 * @param {Rest} rest
 * @returns {string | null}
 */
export function hint(board, ...rest) {
  const { tiles, goal } = readPuzzle(board, getOptions(rest));
  return getSolver().hint(tiles, goal);
}

/**
 * A board of the goal's values, drawn uniformly from those that match the options.
 * @template {Board<unknown>} [Goal=Board], [Blank=never]
 * @param {Options<Goal, Blank> & Draw} [options]
 * @returns {(Value<Goal> | import("./puzzle.js").Fixed<Blank>)[]}
 */
export function scramble(options = {}) {
  checkScrambleOptions(options);
  const flatOptions = flattenGoal(options);
  const solved = createPuzzle(getGoal(flatOptions), flatOptions);
  const board = drawBoard((draw) => getSolver().scramble(draw), solved, options);
  return /** @type {Value<Goal>[]} */ (board);
}

/**
 * The board after the tile at a cell slides, pushing any tile between it and the blank. It is
 * `null` if the cell holds no tile in the blank's row or column.
 * @template {Board<unknown>} Given
 * @param {Given} board
 * @param {number} cell An index from 0 to 8, in row-major order.
 * @param {AnyOptions} [options]
 * @returns {Value<Given>[] | null}
 */
export function slide(board, cell, options) {
  const puzzle = readPuzzle(board, getOptions([options]));
  const moves = getSolver().movesAt(puzzle.tiles, cell);
  return /** @type {Value<Given>[] | null} */ (applyMoves(getSolver(), puzzle, moves));
}

/**
 * The board after the moves, or `null` if a move is illegal.
 * @template {Board<unknown>} Given
 * @param {Given} board
 * @param {string} moves The letters u, d, l and r.
 * @param {AnyOptions} [options]
 * @returns {Value<Given>[] | null}
 */
export function apply(board, moves, options) {
  checkMoves(moves);
  const puzzle = readPuzzle(board, getOptions([options]));
  return /** @type {Value<Given>[] | null} */ (applyMoves(getSolver(), puzzle, moves));
}

/**
 * The board as nine numbers, with 0 for the blank. Throws an error if `board` is invalid.
 * @param {Board<number | null>} board
 * @returns {number[]}
 */
export function parse(board) {
  return readPuzzle(board, {}).tiles;
}

/** @type {ReturnType<typeof loadFullSync> | undefined} */
let cachedSolver;

/**
 * Loads on first use, so that an import is cheap and a bundler can drop an unused module.
 * @returns {ReturnType<typeof loadFullSync>}
 */
function getSolver() {
  return (cachedSolver ??= loadFullSync(Uint8Array.fromBase64(BASE64)));
}

/**
 * @param {Board<unknown>} board
 * @param {AnyOptions} options
 * @returns {import("./puzzle.js").Puzzle}
 */
function readPuzzle(board, options) {
  const values = flattenBoard(board, options.blank, (text) => getSolver().parse(text));
  return createPuzzle(values, flattenGoal(options));
}

/**
 * @param {AnyOptions} options
 * @returns {import("./puzzle.js").Goal}
 */
function flattenGoal({ goal, blank }) {
  return { goal: goal === undefined ? goal : flattenBoard(goal, blank, parseGoal), blank };
}

/**
 * @param {Board<unknown>} board
 * @param {unknown} blank
 * @param {(text: string) => number[]} parse
 * @returns {ArrayLike<unknown>} Its cells in one array, not validated.
 */
function flattenBoard(board, blank, parse) {
  if (typeof board === "string") return replaceBlank(parse(board), blank);
  const isRows =
    Array.isArray(board) && board.length === 3 && board.every((row) => row?.length === 3);
  return isRows ? board.flatMap((row) => Array.from(row)) : board;
}

/**
 * @param {string} text
 * @returns {number[]}
 */
function parseGoal(text) {
  try {
    return getSolver().parseGoal(text);
  } catch (cause) {
    const reason = /** @type {Error} */ (cause).message;
    throw new SyntaxError(`the goal is neither a name such as "snail" nor a board: ${reason}`, {
      cause,
    });
  }
}
