// Pointer input on the board. A tap, swipe or drag acts only on the tile where it started.

import { setDragOffset, cells } from "./board-view.js";
import { getById } from "./dom.js";

/** @import { Session } from "./session.js" */

/** A shorter movement is a tap. Browsers cancel `click` at a lower threshold, so it is not used. */
const MIN_SWIPE_PIXELS = 24;

/**
 * @param {number} x
 * @param {number} y
 * @returns {string} The blank's move, which is opposite to a swipe by `x` and `y` pixels.
 */
function getBlankMove(x, y) {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "l" : "r";
  return y > 0 ? "u" : "d";
}

/** @param {Session} session */
export function connectGestures(session) {
  /** @type {Map<number, {cell: number, downEvent: PointerEvent}>} By pointer id: quick taps overlap. */
  const activePresses = new Map();
  let isClickHandled = false;

  /** @param {PointerEvent} event */
  function releasePointer({ pointerId }) {
    const press = activePresses.get(pointerId);
    if (press) setDragOffset(press.cell);
    activePresses.delete(pointerId);
  }
  const releaseAllPointers = () =>
    activePresses.forEach(({ downEvent }) => releasePointer(downEvent));

  /** @param {PointerEvent} event */
  function trackPointer(event) {
    const { type, pointerId, clientX, clientY } = event;
    const press = activePresses.get(pointerId);
    if (!press) return;
    const { cell, downEvent } = press;
    const x = clientX - downEvent.clientX;
    const y = clientY - downEvent.clientY;
    const isSwipe = Math.hypot(x, y) >= MIN_SWIPE_PIXELS;
    if (isSwipe && activePresses.size > 1) {
      // Two moving pointers are a pinch.
      releaseAllPointers();
    } else if (isSwipe && !session.isArranging) {
      releasePointer(event);
      session.swipeCell(cell, getBlankMove(x, y));
    } else if (type === "pointerup") {
      releasePointer(event);
      const hitElement = document.elementFromPoint(clientX, clientY);
      const target = isSwipe ? cells.findIndex((button) => button === hitElement) : cell;
      if (target === cell) session.pressCell(cell);
      else if (target >= 0) session.swapTiles(session.game.board[cell], session.game.board[target]);
    } else if (session.isArranging) {
      setDragOffset(cell, `${x}px ${y}px`);
    }
  }

  cells.forEach((button, cell) => {
    button.addEventListener("pointerdown", (downEvent) => {
      // A context menu may have consumed the previous `pointerup`.
      if (downEvent.isPrimary) releaseAllPointers();
      if (downEvent.button === 0) activePresses.set(downEvent.pointerId, { cell, downEvent });
      isClickHandled = true;
    });
    // Keys and screen readers click without a pointer. A keyboard click has a `detail` of 0.
    button.addEventListener("click", ({ detail }) => {
      if (!isClickHandled || detail === 0) session.pressCell(cell);
      isClickHandled = false;
    });
  });
  addEventListener("pointermove", trackPointer);
  addEventListener("pointerup", trackPointer);
  addEventListener("pointercancel", releasePointer);
  // Chromium would turn a quick swipe into an invisible fling, which consumes the next tap.
  getById("board").addEventListener(
    "touchmove",
    (event) => event.touches.length === 1 && event.preventDefault(),
    { passive: false },
  );
}
