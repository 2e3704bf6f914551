// Shared by both entry points: option validation, and conversion between callers' values and tiles.

import { STANDARD_GOAL, checkOptions } from "../wasm/eight.mjs";

/**
 * @typedef {object} Draw
 * @property {number | readonly [minDistance: number, maxDistance: number]} [distance] Moves to the goal:
 *   12, or [10, 15]. Without it, the board is any that is solvable and not solved.
 * @property {number | bigint} [seed] The same seed gives the same board.
 */

/**
 * The arguments after a board: its options, or the index and array that `boards.map` passes.
 * @template Options
 * @typedef {[options?: Options] | [index: number, boards: readonly unknown[]]} Rest
 */

/**
 * @typedef {object} Solver Each entry point has one. Boards are tiles, with 0 for the blank.
 * @property {(tiles: number[], goal: number[]) => string | null} solve
 * @property {(tiles: number[], cell: number) => string | null} movesAt
 * @property {(tiles: number[], move: string) => number[] | null} apply
 */

/** @typedef {(options: Draw & {goal: number[]}) => number[]} Scrambler */

/**
 * @typedef {object} Puzzle
 * @property {ArrayLike<unknown>} values The board as the caller has it.
 * @property {number[]} tiles The same board as tiles.
 * @property {number[]} goal The goal as tiles.
 */

/**
 * `NoInfer`, which TypeScript lacks before version 5.4.
 * @template Type
 * @typedef {[Type][Type extends unknown ? 0 : never]} Fixed
 */

/** @typedef {{goal?: ArrayLike<unknown>, blank?: unknown}} Goal */

/** A copy, because the methods of a frozen array are slow. */
const TILES = [...STANDARD_GOAL];
const STANDARD_NUMBERING = createNumbering({});

/**
 * @template {Goal} Options
 * @param {Rest<Options>} rest
 * @returns {Options}
 */
export function getOptions([given = /** @type {Options} */ ({}), boards]) {
  const options = typeof given === "number" && boards ? {} : given;
  checkOptions(options, ["goal", "blank"]);
  return /** @type {Options} */ (options);
}

/**
 * @param {Goal & Draw} options
 * @returns {void}
 */
export function checkScrambleOptions(options) {
  checkOptions(options, ["goal", "blank", "distance", "seed"]);
}

/**
 * @param {unknown} moves
 * @returns {void}
 */
export function checkMoves(moves) {
  if (typeof moves !== "string") throw new TypeError('moves must be a string, such as "rdrd"');
  if (/[^udlr]/.test(moves)) throw new RangeError("a move must be u, d, l or r");
}

/**
 * Maps the caller's values to tiles. Throws a `RangeError` if the board or the goal is invalid.
 * @param {ArrayLike<unknown>} values
 * @param {Goal} options
 * @returns {Puzzle}
 */
export function createPuzzle(values, options) {
  const isStandard = options.goal === undefined && options.blank === undefined;
  const { goal, getTile } = isStandard ? STANDARD_NUMBERING : createNumbering(options);
  const tiles = toCellArray(values).map(getTile);
  if (isBoard(tiles)) return { values, tiles, goal };
  throw new RangeError("a board must be the nine numbers 0 to 8, or the nine values of its goal");
}

/**
 * @param {Solver} solver
 * @param {Puzzle} puzzle
 * @returns {number[] | null} The cell of each tile that a shortest solution moves.
 */
export function solveAsCells(solver, { tiles, goal }) {
  const moves = solver.solve(tiles, goal);
  if (moves === null) return null;
  return Array.from(moves, (move) => {
    tiles = /** @type {number[]} */ (solver.apply(tiles, move));
    // The blank is now where the tile was.
    return tiles.indexOf(0);
  });
}

/**
 * @param {Solver} solver
 * @param {Puzzle} puzzle
 * @param {string | null} moves
 * @returns {unknown[] | null} The caller's board after the moves, or `null` if one is illegal.
 */
export function applyMoves(solver, puzzle, moves) {
  if (moves === null) return null;
  /** @type {number[] | null} */
  let tiles = puzzle.tiles;
  for (const move of moves) tiles &&= solver.apply(tiles, move);
  return tiles && toValues(tiles, puzzle);
}

/**
 * @param {Scrambler} scrambler
 * @param {Puzzle} solved The goal, read as a board.
 * @param {Draw} options
 * @returns {unknown[]} A random board, in the values of the goal.
 */
export function drawBoard(scrambler, solved, { distance, seed }) {
  return toValues(scrambler({ distance, seed, goal: solved.goal }), solved);
}

/**
 * @param {readonly number[]} tiles
 * @param {unknown} [blank]
 * @returns {unknown[]} The tiles, with the caller's blank instead of 0.
 */
export function replaceBlank(tiles, blank = 0) {
  return tiles.map((tile) => tile || blank);
}

/**
 * @param {Goal} options
 * @returns {ArrayLike<unknown>}
 */
export function getGoal({ blank, goal = replaceBlank(TILES, blank) }) {
  return goal;
}

/**
 * @param {Goal} options
 * @returns {{goal: number[], getTile: (value: unknown) => number | undefined}}
 */
function createNumbering(options) {
  const values = toCellArray(getGoal(options));
  const blank = options.blank ?? 0;
  // A 0 beside a `null` is a tile, unless the caller names it as the blank.
  const candidates = [options.blank, null, blank].map((value) => values.indexOf(value));
  const blankCell = candidates.find((cell) => cell >= 0) ?? -1;
  // Tiles 1 to 8 keep their numbers, so that a seed gives the board that it gives in C.
  const tiles = values.map((value, cell) => (cell === blankCell ? 0 : value));
  const goal = isBoard(tiles) ? tiles : values.map((_, cell) => (cell + 9 - blankCell) % 9);
  /** @param {unknown} value */
  const getTile = (value) =>
    goal[values.indexOf(value)] ?? (value === null || value === blank ? 0 : undefined);
  if (blankCell >= 0 && isBoard(values.map(getTile))) return { goal, getTile };
  throw new RangeError("a goal must be nine numbers or other distinct values, including the blank");
}

/**
 * @param {number[]} tiles Another arrangement of the puzzle's tiles.
 * @param {Puzzle} puzzle
 * @returns {unknown[]}
 */
function toValues(tiles, puzzle) {
  return tiles.map((tile) => puzzle.values[puzzle.tiles.indexOf(tile)]);
}

/**
 * @param {ArrayLike<unknown>} values
 * @returns {unknown[]} Empty, unless there are nine.
 */
function toCellArray(values) {
  return values?.length === 9 ? Array.from(values) : [];
}

/**
 * @param {unknown[]} tiles At most nine.
 * @returns {tiles is number[]}
 */
function isBoard(tiles) {
  return TILES.every((tile) => tiles.includes(tile));
}
