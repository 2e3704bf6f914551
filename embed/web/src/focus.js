// Focus management, and scrolling the board into view.

import { getById } from "./dom.js";

const board = getById("board");

// Tab may scroll only part of a control into view, such as the first line of the text box.
addEventListener("focusin", ({ target, relatedTarget }) => {
  if (relatedTarget && target instanceof Element && target.matches(":focus-visible"))
    target.scrollIntoView({ block: "nearest" });
});

/** Focuses the board's container, so that an accidental Space or Enter slides no tile. */
export function focusBoard() {
  board.focus({ preventScroll: true });
  revealBoard();
}

/** Without this, a keyboard user would tab through the cells and the toolbar to play again. */
export function focusNewGameIfSolved() {
  if (document.body.dataset.state !== "solved" || !board.contains(document.activeElement)) return;
  getById("new-game").focus({ preventScroll: true });
  revealBoard();
}

/** Scrolls the board and its controls into view. If they do not all fit, later ids have priority. */
export function revealBoard() {
  const ids = ["table", "offers", "new-game", "message", "transport", "remaining", "board"];
  for (const element of [...ids.map(getById), document.activeElement])
    element?.scrollIntoView({ block: "nearest" });
}

/** @returns {boolean} Whether at least half of the board is in the viewport. */
export function isBoardInView() {
  const { top, height } = board.getBoundingClientRect();
  return top + height / 2 > 0 && top + height / 2 < innerHeight;
}

/** @param {() => void} render If it hides or removes the focused control, the board gets the focus. */
export function renderPreservingFocus(render) {
  const focused = document.activeElement;
  render();
  if (focused?.getClientRects().length === 0) focusBoard();
}
