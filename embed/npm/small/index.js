// The package's small entry point: the small solver as plain JavaScript, for arrays and corner goals.

import {
  solveAsCells,
  checkScrambleOptions,
  checkMoves,
  getGoal,
  getOptions,
  applyMoves,
  createPuzzle,
  drawBoard,
} from "../puzzle.js";
import { scrambleTiles, solver } from "./solver.js";

/**
 * Nine values in row-major order: 1 to 8 and 0 for the blank, or those of the goal.
 * `null` also denotes the blank.
 * @template [Value=number]
 * @typedef {ArrayLike<Value> & object} Board
 */

/**
 * @template [Value=unknown], [Blank=unknown]
 * @typedef {object} Options
 * @property {Board<Value>} [goal] Nine different values, with the blank in a corner.
 * @property {Blank} [blank] The value that is the blank. By default it is `null` or 0.
 */

/** @typedef {import("../puzzle.js").Draw} Draw */
/** @typedef {import("../puzzle.js").Rest<Options>} Rest */

const CORNERS = [0, 2, 6, 8];

/**
 * A shortest solution, as the directions of the blank: "" if solved, `null` if unsolvable.
 * @param {Board<unknown>} board
 * @param {Rest} rest
 * @returns {string | null}
 */
export function solve(board, ...rest) {
  const { tiles, goal } = readPuzzle(board, getOptions(rest));
  return solver.solve(tiles, goal);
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
  return solveAsCells(solver, readPuzzle(board, getOptions(rest)));
}

/**
 * The board after the tile at a cell slides, pushing any tile between it and the blank. It is
 * `null` if the cell holds no tile in the blank's row or column.
 * @template Value
 * @param {Board<Value>} board
 * @param {number} cell An index from 0 to 8, in row-major order.
 * @param {Options} [options]
 * @returns {Value[] | null}
 */
export function slide(board, cell, options) {
  const puzzle = readPuzzle(board, getOptions([options]));
  return /** @type {Value[] | null} */ (
    applyMoves(solver, puzzle, solver.movesAt(puzzle.tiles, cell))
  );
}

/**
 * The board after the moves, or `null` if a move is illegal.
 * @template Value
 * @param {Board<Value>} board
 * @param {string} moves The letters u, d, l and r.
 * @param {Options} [options]
 * @returns {Value[] | null}
 */
export function apply(board, moves, options) {
  checkMoves(moves);
  return /** @type {Value[] | null} */ (
    applyMoves(solver, readPuzzle(board, getOptions([options])), moves)
  );
}

/**
 * A board of the goal's values, drawn uniformly from those that match the options.
 * @template [Value=number], [Blank=never]
 * @param {Options<Value, Blank> & Draw} [options]
 * @returns {import("../puzzle.js").Fixed<Value | Blank>[]}
 */
export function scramble(options = {}) {
  checkScrambleOptions(options);
  const board = drawBoard(scrambleTiles, readPuzzle(getGoal(options), options), options);
  return /** @type {import("../puzzle.js").Fixed<Value | Blank>[]} */ (board);
}

/**
 * @param {ArrayLike<unknown>} board
 * @param {Options} options
 * @returns {import("../puzzle.js").Puzzle}
 */
function readPuzzle(board, options) {
  const isText = typeof board === "string" || typeof options.goal === "string";
  const puzzle = !isText && createPuzzle(board, options);
  if (puzzle && CORNERS.includes(puzzle.goal.indexOf(0))) return puzzle;
  throw new RangeError(
    'for text, or a goal whose blank is not in a corner, use the main entry point, "eight-tablebase"',
  );
}
