// Renders a session.

import { renderBoard } from "./board-view.js";
import { createElement, getById, setText } from "./dom.js";
import { arePuzzlesEqual } from "./game.js";
import { renderGoal } from "./goal-view.js";
import { formatMoveCount, pluraliseMove } from "./messages.js";
import { renderSlider } from "./slider.js";
import { closeSolution, renderSolution } from "./solution-view.js";
import { refreshPreview, renderError } from "./text-input-view.js";

/** @import { Puzzle } from "./game.js" */
/** @import { Session } from "./session.js" */

/** @type {Puzzle | undefined} */
let renderedPuzzle;

/** @param {Session} session */
export function renderSession(session) {
  const { game, feedback, isArranging } = session;
  // An open solution would spoil the next puzzle. Restart keeps the puzzle, so it stays open.
  if (renderedPuzzle && !arePuzzlesEqual(game.puzzle, renderedPuzzle)) closeSolution();
  if (game.puzzle !== renderedPuzzle) renderError("", false);
  renderedPuzzle = game.puzzle;

  renderScore(session);
  renderBoard(session);
  renderSolution(game);
  renderGoal(game);
  refreshPreview(game);
  getById("message").textContent = feedback.message;
  getById("solve").classList.toggle("solving", feedback.isSolving === true);
  setText("solve-label", feedback.isSolving ? "Pause" : "Solve");
  getById("arrange").ariaPressed = String(isArranging);
  // Unlike `disabled`, `aria-disabled` lets a button keep the focus.
  for (const [id, isEnabled] of Object.entries(session.enabledActions))
    getById(id).ariaDisabled = String(!isEnabled);
  renderSlider(game.maxDistance);
}

/**
 * @param {Session} session
 * @returns {"Arranging" | "Unsolvable" | "Solved" | "Playing"}
 */
function getState({ game, isArranging }) {
  if (isArranging) return "Arranging";
  const distance = game.getDistance();
  if (distance === null) return "Unsolvable";
  return distance === 0 ? "Solved" : "Playing";
}

/** @param {Session} session */
function renderScore(session) {
  const state = getState(session);
  document.body.dataset.state = state.toLowerCase();
  const distance = session.game.getDistance() ?? 0;
  const headline = state === "Playing" ? String(distance) : state;
  const suffix = state === "Playing" ? ` ${pluraliseMove(distance)} from the goal` : "";
  // Rewriting identical text would make a screen reader announce it again.
  if (getById("remaining").textContent !== headline + suffix)
    getById("remaining").replaceChildren(createElement("strong", {}, headline), suffix);
  setText("made", `${formatMoveCount(session.game.slides.length)} made`);
}
