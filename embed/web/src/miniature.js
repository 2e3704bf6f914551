// A small read-only picture of a board.

import { createElement } from "./dom.js";

/** @import { Board } from "./game.js" */

/**
 * @param {Board} board
 * @returns {HTMLSpanElement}
 */
export function createMiniature(board) {
  const ariaLabel = board.map((tile) => tile || "blank").join(" ");
  const tiles = board.map((tile) => createElement("span", {}, tile === 0 ? "" : String(tile)));
  return createElement("span", { className: "miniature", role: "img", ariaLabel }, ...tiles);
}
