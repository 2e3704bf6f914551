// The undo history. The current game and the saved state are both derived from it.

import { Game } from "./game.js";

/** @import { Puzzle, Solver } from "./game.js" */

/** @typedef {"scramble" | "new board" | "new goal" | "new puzzle" | "swap" | "restart"} Cause */
/** @typedef {string | (Puzzle & {cause: Cause})} Change The moves of one action, or a new puzzle. */

export class Timeline {
  /**
   * @param {Change[]} [done] The first is a puzzle.
   * @param {Change[]} [undone] The last is the next to redo.
   */
  constructor(done = [], undone = []) {
    this.done = done;
    this.undone = undone;
  }

  /** @returns {Change | undefined} */
  get undoable() {
    return this.done.length > 1 ? this.done.at(-1) : undefined;
  }

  /** @returns {Change | undefined} */
  get redoable() {
    return this.undone.at(-1);
  }

  /** @param {Change} change */
  add(change) {
    this.done.push(change);
    this.undone = [];
  }

  undo() {
    this.undone.push(...this.done.splice(-1));
  }

  redo() {
    this.done.push(...this.undone.splice(-1));
  }

  /**
   * @param {Solver} solver
   * @returns {Game} The last puzzle, with the moves after it.
   */
  toGame(solver) {
    const puzzleIndex = this.done.findLastIndex((change) => typeof change !== "string");
    const [puzzle, ...moves] = /** @type {[Puzzle, ...string[]]} */ (this.done.slice(puzzleIndex));
    return new Game(solver, puzzle, moves.join(""));
  }
}
