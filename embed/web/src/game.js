// An immutable game: a goal, a start board and the slides made since. timeline.js creates them.

/** @typedef {Awaited<ReturnType<typeof import("../../wasm/eight.mjs").loadFull>>} Solver */
/** @typedef {readonly number[]} Board */
/** @typedef {{start: Board, goal: Board}} Puzzle */
/** @typedef {{move: string, tile: number, from: Board, to: Board}} Slide */
/** @typedef {SyntaxError & {line?: number, reason?: string}} ParseFailure */
/**
 * @template T
 * @typedef {{value?: T, error?: ParseFailure}} ParseResult
 */

export class Game {
  #solver;

  /**
   * @param {Solver} solver
   * @param {Puzzle} puzzle
   * @param {string} moves
   */
  constructor(solver, puzzle, moves) {
    this.#solver = solver;
    this.puzzle = puzzle;
    this.start = puzzle.start;
    this.goal = puzzle.goal;
    this.slides = this.#replayMoves(puzzle.start, moves);
    this.board = this.slides.at(-1)?.to ?? puzzle.start;
    /** The maximum distance of any board from this goal. */
    this.maxDistance = solver.longest(puzzle.goal);
  }

  /**
   * @param {Board} [board]
   * @returns {string | null}
   */
  getSolution(board = this.board) {
    return this.#solver.solve(board, this.goal);
  }

  /**
   * @param {Board} [board]
   * @returns {number | null}
   */
  getDistance(board = this.board) {
    return this.getSolution(board)?.length ?? null;
  }

  /**
   * @param {Board} goal
   * @returns {boolean}
   */
  canReach(goal) {
    return this.#solver.solve(this.board, goal) !== null;
  }

  /**
   * @param {string} move
   * @param {Board} [from]
   * @returns {Slide | null}
   */
  getSlide(move, from = this.board) {
    const to = this.#solver.apply(from, move);
    return to && { move, tile: to[from.indexOf(0)], from, to };
  }

  /** @returns {Slide[]} Every slide that starts a shortest solution. */
  getHints() {
    const moves = this.#solver.hint(this.board, this.goal) ?? "";
    return [...moves].flatMap((move) => this.getSlide(move) ?? []);
  }

  /** @returns {Slide[]} A shortest solution from the current board. */
  getRemainingSlides() {
    return this.#replayMoves(this.board, this.getSolution() ?? "");
  }

  /** @returns {Slide[]} The slides since the last one that did not reduce the distance. */
  getCompletedSlides() {
    const lastMistakeIndex = this.slides.findLastIndex(
      ({ from, to }) => (this.getDistance(to) ?? 0) >= (this.getDistance(from) ?? 0),
    );
    return this.slides.slice(lastMistakeIndex + 1);
  }

  /**
   * @param {Board} board
   * @param {string} moves
   * @returns {Slide[]}
   */
  #replayMoves(board, moves) {
    return [...moves].map((move) => {
      const slide = this.getSlide(move, board);
      if (!slide) throw new RangeError(`illegal move "${move}" on board ${board.join("")}`);
      board = slide.to;
      return slide;
    });
  }
}

/**
 * @param {Board} first
 * @param {Board} second
 * @returns {boolean}
 */
export const areBoardsEqual = (first, second) => first.join() === second.join();

/**
 * @param {Puzzle} first
 * @param {Puzzle} second
 * @returns {boolean}
 */
export const arePuzzlesEqual = (first, second) =>
  areBoardsEqual(first.start, second.start) && areBoardsEqual(first.goal, second.goal);

/**
 * @param {Board} board
 * @param {number} first
 * @param {number} second
 * @returns {Board} A copy of `board` with the tiles `first` and `second` exchanged.
 */
export const swapTiles = (board, first, second) =>
  board.with(board.indexOf(first), second).with(board.indexOf(second), first);

/**
 * @template T
 * @param {() => T} parse
 * @returns {ParseResult<T>}
 */
export function tryParse(parse) {
  try {
    return { value: parse() };
  } catch (error) {
    if (error instanceof SyntaxError) return { error };
    throw error;
  }
}
