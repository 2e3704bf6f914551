// An optimal 8-puzzle solver for Node.js and browsers. docs/javascript.md has examples.

/**
 * Nine tiles, row by row, with 0 for the blank.
 * @typedef {ArrayLike<number>} Tiles
 */

/**
 * A module: its URL, its bytes, a `Response`, a `WebAssembly.Module`, or a promise of one of these.
 * The type is loose so that it compiles in projects without the DOM typings.
 * @typedef {string | object} Source
 */

/**
 * A number of moves, or an inclusive range.
 * @typedef {number | readonly [min: number, max: number]} Distance
 */

/** @typedef {Record<string, (...numbers: (number | bigint)[]) => number>} Functions */

/** @type {readonly number[]} */
export const STANDARD_GOAL = Object.freeze([1, 2, 3, 4, 5, 6, 7, 8, 0]);

// Error codes from eight.h.
const INVALID = -2;
const NO_SUCH_DISTANCE = -3;
const ILLEGAL_MOVE = -4;

// Offsets of arguments and results in a memory page that the module does not otherwise use.
const PAGE_SIZE = 65536;
const TILES = 0;
const GOAL = 16;
const ERROR_LINE = 32;
const RESULT = 40;
const RESULT_BYTES = 512;
const TEXT = RESULT + RESULT_BYTES;

const INVALID_BOARD_MESSAGE = "a board is nine numbers: each of 1 to 8 once, and 0 for the blank";

/**
 * Loads `eight.wasm`, which solves the standard goal.
 * @param {Source} source
 * @returns {Promise<Solver>}
 */
export async function load(source) {
  return new Solver(await instantiate(source, "eight_solve", "eight.wasm"));
}

/**
 * Loads `eight-full.wasm`, which adds other goals, hints, scrambles, moves and parsing.
 * @param {Source} source
 * @returns {Promise<FullSolver>}
 */
export async function loadFull(source) {
  return new FullSolver(await instantiate(source, "eight_parse", "eight-full.wasm"));
}

/**
 * A synchronous `loadFull` for the module's bytes.
 * @param {Uint8Array} bytes
 * @returns {FullSolver}
 */
export function loadFullSync(bytes) {
  const module = new WebAssembly.Module(/** @type {BufferSource} */ (bytes));
  const { exports } = new WebAssembly.Instance(module);
  return new FullSolver(new ModuleInstance(exports, "eight_parse", "eight-full.wasm"));
}

/**
 * Throws a `TypeError` unless `options` is a plain object whose keys are all in `names`.
 * @param {unknown} options
 * @param {string[]} names
 * @returns {void}
 */
export function checkOptions(options, names) {
  if (
    Object.prototype.toString.call(options) !== "[object Object]" ||
    Object.keys(/** @type {object} */ (options)).some((name) => !names.includes(name))
  ) {
    throw new TypeError(`options come in an object, which may have: ${names.join(", ")}`);
  }
}

/**
 * Throws a `RangeError` unless `cell` is an index from 0 to 8.
 * @param {number} cell
 * @returns {void}
 */
export function checkCell(cell) {
  if (!STANDARD_GOAL.includes(cell)) throw new RangeError("a cell is a whole number from 0 to 8");
}

/**
 * Validates `options`, then calls `scramble` with the distance range and the seed.
 * @param {{distance?: Distance, seed?: number | bigint}} options
 * @param {number} maxDistance
 * @param {(min: number, max: number, seed: bigint) => number} scramble Returns a status code.
 * @returns {void}
 */
export function runScramble(options, maxDistance, scramble) {
  const { distance = [1, maxDistance], seed = Math.floor(Math.random() * 2 ** 53) } = options;
  if (typeof seed !== "bigint" && !Number.isInteger(seed)) {
    throw new TypeError("a seed is a whole number");
  }
  const range = Array.isArray(distance) ? [...distance] : [distance, distance];
  if (
    range.length !== 2 ||
    range.some((end) => typeof end !== "number" || end >>> 0 !== end) ||
    scramble(range[0], range[1], BigInt(seed)) === NO_SUCH_DISTANCE
  ) {
    throw new RangeError(
      `the distance must be a whole number from 0 to ${maxDistance}, or two in order: [10, 15]`,
    );
  }
}

/** Its methods throw a `RangeError` for tiles that are not a board. */
class Solver {
  #wasm;

  /** @param {ModuleInstance} wasm */
  constructor(wasm) {
    this.#wasm = wasm;
  }

  /**
   * A shortest solution, as the directions in which the blank moves: "" if solved, `null` if unsolvable.
   * @param {Tiles} tiles
   * @param {undefined} [goal] Rejected rather than ignored.
   * @returns {string | null}
   */
  solve(tiles, goal) {
    if (goal !== undefined) throw new TypeError("other goals need loadFull");
    const wasm = this.#wasm;
    return wasm.readAscii(
      wasm.exports.eight_solve(wasm.writeTiles(TILES, tiles), wasm.base + RESULT),
    );
  }
}

/** Its methods throw a `RangeError` for tiles that are not a board. */
class FullSolver {
  #wasm;

  /** @param {ModuleInstance} wasm */
  constructor(wasm) {
    this.#wasm = wasm;
  }

  /**
   * A shortest solution, as the directions in which the blank moves: "" if solved, `null` if unsolvable.
   * @param {Tiles} tiles
   * @param {Tiles} [goal]
   * @returns {string | null}
   */
  solve(tiles, goal = STANDARD_GOAL) {
    return this.#findMoves(this.#wasm.exports.eight_solve_to, tiles, goal);
  }

  /**
   * Every move that starts a shortest solution: "" if solved, `null` if unsolvable.
   * @param {Tiles} tiles
   * @param {Tiles} [goal]
   * @returns {string | null}
   */
  hint(tiles, goal = STANDARD_GOAL) {
    return this.#findMoves(this.#wasm.exports.eight_hint_to, tiles, goal);
  }

  /**
   * The maximum distance from the goal.
   * @param {Tiles} [goal]
   * @returns {number}
   */
  longest(goal = STANDARD_GOAL) {
    return checkStatus(this.#wasm.exports.eight_longest_to(this.#wasm.writeTiles(GOAL, goal)));
  }

  /**
   * A random board. The same seed gives the same board.
   * @param {{distance?: Distance, goal?: Tiles, seed?: number | bigint}} [options]
   *   Without `distance`, the board is any solvable board other than the goal.
   * @returns {number[]}
   */
  scramble(options = {}) {
    checkOptions(options, ["distance", "goal", "seed"]);
    const { goal = STANDARD_GOAL } = options;
    const wasm = this.#wasm;
    runScramble(options, this.longest(goal), (...request) =>
      wasm.exports.eight_scramble_to(wasm.writeTiles(GOAL, goal), ...request, wasm.base + TILES),
    );
    return wasm.readTiles();
  }

  /**
   * The board after a move, or `null` if the move is illegal.
   * @param {Tiles} tiles
   * @param {string} move "u", "d", "l" or "r".
   * @returns {number[] | null}
   */
  apply(tiles, move) {
    if (![..."udlr"].includes(move)) throw new RangeError("a move is one of u, d, l and r");
    const wasm = this.#wasm;
    const status = checkStatus(
      wasm.exports.eight_apply(wasm.writeTiles(TILES, tiles), move.charCodeAt(0)),
    );
    return status === ILLEGAL_MOVE ? null : wasm.readTiles();
  }

  /**
   * The move that slides this tile, or `null` if no such tile is next to the blank.
   * @param {Tiles} tiles
   * @param {number} tile
   * @returns {string | null}
   */
  moveOf(tiles, tile) {
    if (!Number.isInteger(tile)) throw new TypeError("a tile is a whole number");
    const wasm = this.#wasm;
    const asByte = (tile & 0xff) === tile ? tile : 0;
    const letter = checkStatus(wasm.exports.eight_move_of(wasm.writeTiles(TILES, tiles), asByte));
    return letter === ILLEGAL_MOVE ? null : String.fromCharCode(letter);
  }

  /**
   * The one or two moves that slide the tile at this cell, or `null` if the cell holds no tile in
   * the blank's row or column.
   * @param {Tiles} tiles
   * @param {number} cell From 0 to 8, row by row.
   * @returns {string | null}
   */
  movesAt(tiles, cell) {
    checkCell(cell);
    const wasm = this.#wasm;
    return wasm.readAscii(
      wasm.exports.eight_moves_at(wasm.writeTiles(TILES, tiles), cell, wasm.base + RESULT),
    );
  }

  /**
   * Parses a board in any layout. Throws a `SyntaxError` if `text` is not exactly one board.
   * @param {string} text
   * @returns {number[]}
   */
  parse(text) {
    return this.#parseBoard(this.#wasm.exports.eight_parse, text);
  }

  /**
   * Like `parse`, but `text` may also be a goal name: "standard", "blank-first" or "snail".
   * @param {string} text
   * @returns {number[]}
   */
  parseGoal(text) {
    return this.#parseBoard(this.#wasm.exports.eight_parse_goal, text);
  }

  /**
   * Like `parse`, but `text` may contain a start, a goal or both. A `SyntaxError` about one line
   * has that line's 1-based number in `line`, and the message without the number in `reason`.
   * @param {string} text
   * @returns {{start?: number[], goal?: number[]}}
   */
  parseSetup(text) {
    const wasm = this.#wasm;
    const reason = wasm.callParser(wasm.exports.eight_parse_setup, text, GOAL, ERROR_LINE);
    if (reason !== undefined) {
      const line = Number(new BigUint64Array(wasm.page.buffer, wasm.base + ERROR_LINE, 1)[0]);
      throw Object.assign(new SyntaxError(`line ${line}: ${reason}`), { line, reason });
    }
    // The module writes zeros for an absent board.
    const boards = [wasm.readTiles(TILES), wasm.readTiles(GOAL)];
    const [start, goal] = boards.map((tiles) => (tiles.some(Boolean) ? tiles : undefined));
    return { start, goal };
  }

  /**
   * The canonical name of each goal that `parseGoal` accepts.
   * @returns {string[]}
   */
  goalNames() {
    const wasm = this.#wasm;
    return (wasm.readAscii(wasm.exports.eight_goal_names(wasm.base + RESULT)) ?? "").split(" ");
  }

  /**
   * @param {Functions[string]} parse
   * @param {string} text
   * @returns {number[]}
   */
  #parseBoard(parse, text) {
    const reason = this.#wasm.callParser(parse, text);
    if (reason !== undefined) throw new SyntaxError(reason);
    return this.#wasm.readTiles();
  }

  /**
   * @param {Functions[string]} find
   * @param {Tiles} tiles
   * @param {Tiles} goal
   * @returns {string | null}
   */
  #findMoves(find, tiles, goal) {
    const wasm = this.#wasm;
    return wasm.readAscii(
      find(wasm.writeTiles(TILES, tiles), wasm.writeTiles(GOAL, goal), wasm.base + RESULT),
    );
  }
}

/** Copies boards and text to and from a module's memory. */
class ModuleInstance {
  /**
   * @param {Record<string, unknown>} exports
   * @param {string} requiredExport An export that identifies the module.
   * @param {string} file
   */
  constructor(exports, requiredExport, file) {
    if (!(requiredExport in exports)) throw new TypeError(`this module is not ${file}`);
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.exports = /** @type {Functions} */ (exports);
    this.base = memory.grow(1) * PAGE_SIZE;
    /** @type {Uint8Array} */
    this.page = new Uint8Array(memory.buffer, this.base);
  }

  /**
   * @param {number} offset
   * @param {Tiles} tiles
   * @returns {number} The address of the copy.
   */
  writeTiles(offset, tiles) {
    if (tiles?.length !== 9) throw new RangeError(INVALID_BOARD_MESSAGE);
    for (let cell = 0; cell < 9; cell++) {
      this.page[offset + cell] = tiles[cell];
      // The store coerces 257, 1.5 and "1" to 1.
      if (this.page[offset + cell] !== tiles[cell]) throw new RangeError(INVALID_BOARD_MESSAGE);
    }
    return this.base + offset;
  }

  /**
   * @param {number} [offset]
   * @returns {number[]}
   */
  readTiles(offset = TILES) {
    return [...this.page.subarray(offset, offset + 9)];
  }

  /**
   * @param {Functions[string]} parse
   * @param {string} text
   * @param {number[]} extraOffsets The offsets of any further output parameters.
   * @returns {string | undefined} The error message, if `parse` failed.
   */
  callParser(parse, text, ...extraOffsets) {
    if (typeof text !== "string") throw new TypeError(`text must be a string, not ${typeof text}`);
    const { base, page } = this;
    const { read, written } = new TextEncoder().encodeInto(text, page.subarray(TEXT));
    if (read < text.length) {
      throw new SyntaxError(`the text is too long: the limit is ${PAGE_SIZE - TEXT} bytes`);
    }
    const outputs = [TILES, RESULT, ...extraOffsets].map((offset) => base + offset);
    const messageLength = parse(base + TEXT, written, ...outputs);
    if (messageLength === 0) return undefined;
    return new TextDecoder().decode(page.subarray(RESULT, RESULT + messageLength));
  }

  /**
   * @param {number} length The return value of a function that wrote ASCII at `RESULT`.
   * @returns {string | null}
   */
  readAscii(length) {
    if (checkStatus(length) < 0) return null;
    return Reflect.apply(String.fromCharCode, null, this.page.subarray(RESULT, RESULT + length));
  }
}

/**
 * @param {number} status
 * @returns {number}
 */
function checkStatus(status) {
  if (status === INVALID) throw new RangeError(INVALID_BOARD_MESSAGE);
  return status;
}

/**
 * @param {Source} source
 * @param {string} requiredExport
 * @param {string} file
 * @returns {Promise<ModuleInstance>}
 */
async function instantiate(source, requiredExport, file) {
  let resolved = await source;
  if (typeof resolved === "string" || resolved instanceof URL)
    resolved = await fetchModule(resolved);
  if ("ok" in Object(resolved)) {
    const response = /** @type {Response} */ (resolved);
    if (!response.ok) throw new Error(`cannot fetch ${file}: status ${response.status}`);
    resolved = await response.arrayBuffer();
  }
  const module =
    resolved instanceof WebAssembly.Module
      ? resolved
      : await WebAssembly.compile(/** @type {BufferSource} */ (resolved));
  return new ModuleInstance((await WebAssembly.instantiate(module)).exports, requiredExport, file);
}

/**
 * Node's `fetch` reads no files, and an `import` of `node:fs` would break browser bundlers.
 * @param {string | URL} url
 * @returns {Promise<object>}
 */
function fetchModule(url) {
  const fs = `${url}`.startsWith("file:") && globalThis.process?.getBuiltinModule("node:fs");
  return fs ? fs.promises.readFile(new URL(url)) : fetch(url);
}
