// Keyboard shortcuts. They apply only where the browser does not need the key.

import { cells } from "./board-view.js";
import { getById } from "./dom.js";
import { focusBoard, isBoardInView, revealBoard } from "./focus.js";
import { TILE_DIRECTIONS } from "./messages.js";

/** @import { Session } from "./session.js" */

/** @type {Record<string, [number, number]>} Row and column offsets. */
const ARROW_OFFSETS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** @param {Session} session */
export function connectKeys(session) {
  // A win moves the focus to this button, possibly while Enter is still held on a tile.
  getById("new-game").addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const action = getCommandAction(event, session) ?? getBoardAction(event, session);
    if (!action || event.altKey || event.isComposing) return;
    event.preventDefault();
    if (getById("table").contains(target)) revealBoard();
    else focusBoard();
    action();
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Session} session
 * @returns {(() => void) | undefined}
 */
function getCommandAction({ key, code, ctrlKey, metaKey, shiftKey, target }, session) {
  if (key === "Escape" && session.isArranging) return () => session.toggleArranging();
  // The text box has its own undo stack.
  if (!(ctrlKey || metaKey) || target === getById("text")) return undefined;
  // On a non-Latin keyboard layout, shortcuts use the physical key code.
  const letter = (/^\p{ASCII}/u.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter === "z") return () => (shiftKey ? session.redoChange() : session.undoChange());
  return ctrlKey && letter === "y" ? () => session.redoChange() : undefined;
}

/**
 * These keys keep their default action in a field, or while the board is out of view.
 * @param {KeyboardEvent} event
 * @param {Session} session
 * @returns {(() => void) | undefined}
 */
function getBoardAction({ key, ctrlKey, metaKey, shiftKey, target }, session) {
  const inField = /** @type {Element} */ (target).matches("input, textarea");
  if (ctrlKey || metaKey || shiftKey || inField || !isBoardInView()) return undefined;
  // Space would scroll the focused board out of view.
  if (key === " " && target === getById("board")) return revealBoard;
  const move = Object.keys(TILE_DIRECTIONS).find((move) => TILE_DIRECTIONS[move].key === key);
  return move ? () => (session.isArranging ? moveFocus(key) : session.moveBlank(move)) : undefined;
}

/** @param {string} key */
function moveFocus(key) {
  const cell = cells.findIndex((button) => button === document.activeElement);
  if (cell < 0) return cells[0].focus();
  const [rowOffset, columnOffset] = ARROW_OFFSETS[key];
  const row = Math.floor(cell / 3) + rowOffset;
  const column = (cell % 3) + columnOffset;
  if (column >= 0 && column < 3) cells[row * 3 + column]?.focus();
}
