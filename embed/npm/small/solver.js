// The translated module, behind the methods of the same names in ../../wasm/eight.mjs.

import * as module from "eight-small";
import { checkCell, runScramble } from "../../wasm/eight.mjs";

const LETTERS = "udlr";
const MAX_DISTANCE = 31;

// Arguments and results are stored at these addresses, far above the module's stack and data.
const TILES = 0x8000;
const GOAL = TILES + 16;
const MOVES = TILES + 32;

/** @type {import("../puzzle.js").Solver} */
export const solver = {
  solve: (tiles, goal) =>
    readMoves(module.solve(writeBytes(TILES, tiles), writeBytes(GOAL, goal), MOVES)),

  movesAt(tiles, cell) {
    checkCell(cell);
    return readMoves(module.moves_at(writeBytes(TILES, tiles), cell, MOVES));
  },

  apply(tiles, move) {
    const status = module.apply(writeBytes(TILES, tiles), LETTERS.indexOf(move));
    return status < 0 ? null : readBytes(TILES, 9);
  },
};

/**
 * It is not a method of `solver`, so that a bundler can drop it.
 * @type {import("../puzzle.js").Scrambler}
 */
export function scrambleTiles(options) {
  runScramble(options, MAX_DISTANCE, (minDistance, maxDistance, seed) => {
    const [low, high] = [seed, seed >> 32n].map((half) => Number(half & 0xffff_ffffn));
    return module.scramble(
      writeBytes(GOAL, options.goal),
      minDistance,
      maxDistance,
      low,
      high,
      TILES,
    );
  });
  return readBytes(TILES, 9);
}

/**
 * @param {number} address
 * @param {number[]} numbers
 * @returns {number} The address.
 */
function writeBytes(address, numbers) {
  module.memory.set(numbers, address);
  return address;
}

/**
 * @param {number} address
 * @param {number} count
 * @returns {number[]}
 */
function readBytes(address, count) {
  const numbers = [];
  for (let index = 0; index < count; index++) numbers.push(module.memory[address + index]);
  return numbers;
}

/**
 * @param {number} count The number of moves, or a negative error code.
 * @returns {string | null}
 */
function readMoves(count) {
  return count < 0
    ? null
    : readBytes(MOVES, count).reduce((text, move) => text + LETTERS[move], "");
}
