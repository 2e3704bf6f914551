// The player's actions. Each one updates the state and then calls `onChange`.

import { STANDARD_GOAL } from "../../wasm/eight.mjs";
import { Game, areBoardsEqual, arePuzzlesEqual, swapTiles } from "./game.js";
import {
  TILE_DIRECTIONS,
  formatEndState,
  formatMoveCount,
  formatResult,
  formatSlides,
  formatTile,
} from "./messages.js";
import { Timeline } from "./timeline.js";

/** @import { Board, Puzzle, Slide, Solver } from "./game.js" */
/** @import { Cause, Change } from "./timeline.js" */

/**
 * Transient state, which the next action replaces.
 * @typedef {object} Feedback
 * @property {string} message
 * @property {Slide[]} [hints]
 * @property {number} [selectedTile] The first tile of a swap.
 * @property {boolean} [isSolving] The solution is playing automatically.
 * @property {boolean} [focusesBoard] The focus should move to the board.
 */

const SOLVE_INTERVAL_MILLISECONDS = 420;
const ARRANGE_PROMPT = "Pick two tiles to swap them.";

export class Session {
  timeline = new Timeline();
  isArranging = false;
  /** @type {Feedback} */
  feedback = { message: "" };
  #solver;
  #onChange;
  #solveTimer = 0;

  /**
   * @param {Solver} solver
   * @param {() => void} onChange
   */
  constructor(solver, onChange) {
    this.#solver = solver;
    this.#onChange = onChange;
    this.game = new Game(solver, { start: STANDARD_GOAL, goal: STANDARD_GOAL }, "");
  }

  /** Keyed by button id. While arranging, only swaps may change the board. */
  get enabledActions() {
    /** @param {Change} [change] */
    const isAllowed = (change) =>
      this.isArranging ? typeof change === "object" && change.cause === "swap" : Boolean(change);
    const canSolve = !this.isArranging && Boolean(this.game.getDistance());
    return {
      restart: !this.isArranging && this.game.slides.length > 0,
      undo: isAllowed(this.timeline.undoable),
      redo: isAllowed(this.timeline.redoable),
      hint: canSolve,
      step: canSolve,
      solve: canSolve,
    };
  }

  /** @param {Timeline} timeline */
  restoreTimeline(timeline) {
    this.timeline = timeline;
    this.isArranging = false;
    this.#updateGame();
    const message = formatEndState(this.game) ?? "Your game is as you left it.";
    this.#setFeedback(message, { focusesBoard: true });
  }

  /**
   * @param {Board} start
   * @param {Board} goal
   */
  openLink(start, goal) {
    this.#startGame("new board", { start, goal }, "The board is from the link.");
  }

  /**
   * @param {Partial<Puzzle>} setup A start, a goal or both.
   * @param {Partial<Feedback>} [feedback]
   */
  applySetup({ start, goal }, feedback) {
    if (start && goal) {
      this.#startGame("new puzzle", { start, goal }, "The board and the goal are set.", feedback);
    } else if (start) {
      this.#startGame("new board", { start, goal: this.game.goal }, "The board is set.", feedback);
    } else if (goal && areBoardsEqual(goal, this.game.goal)) {
      this.#setFeedback("That is the goal already.", { focusesBoard: true, ...feedback });
    } else if (goal) {
      this.#startGame("new goal", { start: this.game.board, goal }, "The goal is set.", feedback);
    }
  }

  /**
   * @param {number} requestedDistance It is clamped to the goal's maximum.
   * @param {Board} [goal]
   */
  scrambleBoard(requestedDistance, goal = this.game.goal) {
    const distance = Math.min(requestedDistance, this.#solver.longest(goal));
    // Some distances have only two boards, so only one board can be excluded.
    const excluded = this.game.getDistance() === distance ? this.game.board : this.game.start;
    let start = excluded;
    while (areBoardsEqual(start, excluded)) start = this.#solver.scramble({ distance, goal });
    this.#startGame("scramble", { start, goal }, `Scrambled ${formatMoveCount(distance)} away.`);
  }

  restartGame() {
    const { start, goal } = this.game;
    if (this.enabledActions.restart)
      this.#startGame("restart", { start, goal }, "Back at the start.");
  }

  /** Swapping two tiles flips the parity, which makes an unsolvable board solvable. */
  flipParity() {
    const { board, goal } = this.game;
    this.#startGame("swap", { start: swapTiles(board, 7, 8), goal }, "Swapped tile 7 and tile 8.");
  }

  /** @param {number} cell */
  pressCell(cell) {
    const tile = this.game.board[cell];
    if (this.isArranging) return this.#selectTile(tile);
    const moves = this.#solver.movesAt(this.game.board, cell);
    if (moves) this.#applyMoves(moves);
    else if (tile !== 0) this.#setFeedback(`Tile ${tile} is not in line with the blank.`);
  }

  /**
   * @param {number} cell
   * @param {string} move
   */
  swipeCell(cell, move) {
    const tile = this.game.board[cell];
    const moves = this.#solver.movesAt(this.game.board, cell);
    if (moves?.startsWith(move)) this.#applyMoves(moves);
    else if (tile !== 0)
      this.#setFeedback(`Tile ${tile} cannot slide ${TILE_DIRECTIONS[move].word}.`);
  }

  /** @param {string} move */
  moveBlank(move) {
    if (this.game.getSlide(move) && !this.isArranging) this.#applyMoves(move);
  }

  showHint() {
    if (!this.enabledActions.hint) return;
    const hints = this.game.getHints();
    const names = hints.map((slide) => formatSlides([slide]));
    this.#setFeedback(`Slide ${names.join(", or ")}.`, { hints });
  }

  playStep() {
    if (this.enabledActions.step) this.#applyMoves(this.game.getRemainingSlides()[0].move);
  }

  toggleSolving() {
    if (this.feedback.isSolving) this.#setFeedback("Paused.");
    else if (this.enabledActions.solve) this.#continueSolving();
  }

  undoChange() {
    if (!this.enabledActions.undo) return;
    const change = this.#formatLastChange();
    this.timeline.undo();
    this.#updateGame();
    this.#setFeedback(`Undid ${change}.`);
  }

  redoChange() {
    if (!this.enabledActions.redo) return;
    this.timeline.redo();
    this.#updateGame();
    this.#setFeedback(formatResult(this.game) ?? `Redid ${this.#formatLastChange()}.`);
  }

  toggleArranging() {
    this.isArranging = !this.isArranging;
    const finishedMessage = formatEndState(this.game) ?? "Finished arranging.";
    this.#setFeedback(this.isArranging ? ARRANGE_PROMPT : finishedMessage, { focusesBoard: true });
  }

  /**
   * @param {number} first
   * @param {number} second
   */
  swapTiles(first, second) {
    const { board, goal } = this.game;
    this.#updateGame({ cause: "swap", start: swapTiles(board, first, second), goal });
    this.#setFeedback(`Swapped ${formatTile(first)} and ${formatTile(second)}.`);
  }

  /** @param {number} tile */
  #selectTile(tile) {
    const { selectedTile } = this.feedback;
    if (selectedTile === undefined)
      this.#setFeedback(`Swap ${formatTile(tile)} with which?`, { selectedTile: tile });
    else if (selectedTile === tile) this.#setFeedback(ARRANGE_PROMPT);
    else this.swapTiles(selectedTile, tile);
  }

  /**
   * @param {Cause} cause
   * @param {Puzzle} puzzle
   * @param {string} message
   * @param {Partial<Feedback>} [feedback]
   */
  #startGame(cause, puzzle, message, feedback) {
    this.isArranging = false;
    // Setting the same puzzle twice would add an undo step that changes nothing.
    const isUnchanged =
      this.timeline.done.length > 0 &&
      this.game.slides.length === 0 &&
      arePuzzlesEqual(puzzle, this.game.puzzle);
    if (!isUnchanged) this.#updateGame({ cause, ...puzzle });
    this.#setFeedback(formatEndState(this.game) ?? message, { focusesBoard: true, ...feedback });
  }

  #continueSolving() {
    const slides = this.game.getRemainingSlides();
    this.#applyMoves(slides[0].move, { isSolving: slides.length > 1 });
  }

  /**
   * @param {string} moves
   * @param {Partial<Feedback>} [feedback]
   */
  #applyMoves(moves, feedback) {
    this.#updateGame(moves);
    this.#setFeedback(formatResult(this.game) ?? `Slid ${this.#formatLastChange()}.`, feedback);
  }

  /** @returns {string} */
  #formatLastChange() {
    const change = /** @type {Change} */ (this.timeline.undoable);
    if (typeof change === "object") return `the ${change.cause}`;
    return formatSlides(this.game.slides.slice(-change.length));
  }

  /** @param {Change} [change] */
  #updateGame(change) {
    if (change) this.timeline.add(change);
    this.game = this.timeline.toGame(this.#solver);
  }

  /**
   * @param {string} message
   * @param {Partial<Feedback>} [feedback]
   */
  #setFeedback(message, feedback) {
    this.feedback = { message, ...feedback };
    clearTimeout(this.#solveTimer);
    if (this.feedback.isSolving)
      this.#solveTimer = window.setTimeout(
        () => this.#continueSolving(),
        SOLVE_INTERVAL_MILLISECONDS,
      );
    this.#onChange();
  }
}
