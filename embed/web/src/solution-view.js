// A shortest solution, as tiles to slide and as letters to copy.

import { createElement, getById, setText } from "./dom.js";
import { areBoardsEqual } from "./game.js";
import { TILE_DIRECTIONS, formatSlides } from "./messages.js";

/** @import { Game, Slide } from "./game.js" */

/** @type {HTMLDetailsElement} */
const panel = getById("solution");

// On a small screen, the panel's content opens below the viewport.
panel.addEventListener("toggle", () => {
  if (panel.open) panel.scrollIntoView({ block: "nearest" });
});

export function closeSolution() {
  panel.open = false;
}

/** @param {Game} game */
export function renderSolution(game) {
  const completed = game.getCompletedSlides();
  const remaining = game.getRemainingSlides();
  const chips = [
    ...completed.map((slide) => createChip(slide, true)),
    ...remaining.map((slide) => createChip(slide, false)),
  ];
  if (remaining.length > 0) chips[completed.length].ariaCurrent = "step";
  getById("moves").replaceChildren(...chips);

  const fromHere = game.getSolution();
  const fromStart = areBoardsEqual(game.start, game.board) ? "" : game.getSolution(game.start);
  setText("letters", fromHere ?? "");
  setText("all-letters", fromStart ?? "");
  const emptyNote =
    fromHere === null ? "There is none for this goal." : "The board is at the goal.";
  const legend = "The letters move the blank up, down, left or right.";
  setText("solution-note", fromHere || fromStart ? legend : emptyNote);
}

/**
 * The accessible name is an `aria-label`, because hidden text would be copied with a selection.
 * @param {Slide} slide
 * @param {boolean} done
 * @returns {HTMLLIElement}
 */
function createChip(slide, done) {
  const ariaLabel = `${formatSlides([slide])}${done ? ", done" : ""}`;
  const text = `${slide.tile}${TILE_DIRECTIONS[slide.move].arrow}`;
  const className = done ? "done" : "";
  return createElement(
    "li",
    { className },
    createElement("span", { role: "img", ariaLabel }, text),
  );
}
