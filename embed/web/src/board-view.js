// The nine cells. Their DOM order is fixed for focus and screen readers; only their faces move.

import { createElement, getById } from "./dom.js";
import { TILE_DIRECTIONS, formatTile } from "./messages.js";

/** @import { Board } from "./game.js" */
/** @import { Session } from "./session.js" */

const SLIDE_ANIMATION = { duration: 170, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };

const faces = Array.from({ length: 9 }, () => createElement("span", { className: "face" }));
export const cells = faces.map((face) =>
  createElement("button", { type: "button", className: "cell" }, face),
);
getById("board").append(...cells);

/** @type {Board} */
let renderedBoard = [];

/** @param {Session} session */
export function renderBoard({ game, feedback, isArranging }) {
  const { board, goal } = game;
  const { hints = [], selectedTile } = feedback;
  board.forEach((tile, cell) => {
    const face = faces[cell];
    const hint = hints.find((slide) => slide.tile === tile);
    const isPlaced = tile !== 0 && tile === goal[cell];
    face.textContent = tile === 0 ? "" : String(tile);
    face.classList.toggle("blank", tile === 0);
    face.classList.toggle("placed", isPlaced);
    if (hint) face.dataset.hint = TILE_DIRECTIONS[hint.move].arrow;
    else delete face.dataset.hint;

    const position = `row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}`;
    cells[cell].ariaLabel = `${formatTile(tile)}, ${position}${isPlaced ? ", in place" : ""}`;
    cells[cell].ariaPressed = isArranging ? String(tile === selectedTile) : null;
    if (renderedBoard[cell] !== tile)
      animateSlide(cell, tile === 0 ? -1 : renderedBoard.indexOf(tile));
  });
  renderedBoard = board;
}

/**
 * @param {number} cell
 * @param {string} [offset] The drag offset as a CSS `translate` value. The default resets it.
 */
export function setDragOffset(cell, offset = "") {
  faces[cell].style.translate = offset;
  faces[cell].classList.toggle("dragged", offset !== "");
}

/**
 * @param {number} cell
 * @param {number} origin The tile's previous cell, or -1 for no animation.
 */
function animateSlide(cell, origin) {
  faces[cell].getAnimations().forEach((animation) => animation.cancel());
  if (origin < 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const x = cells[origin].offsetLeft - cells[cell].offsetLeft;
  const y = cells[origin].offsetTop - cells[cell].offsetTop;
  faces[cell].animate({ translate: [`${x}px ${y}px`, "0 0"] }, SLIDE_ANIMATION);
}
