// Renders the text box's height, and the error, preview and status below it.

import { createElement, getById, setText } from "./dom.js";
import { createMiniature } from "./miniature.js";

/** @import { Board, Game, Puzzle } from "./game.js" */

const textBox = getById("text");

/** @type {Partial<Puzzle> | undefined} The parsed text, until it is submitted. */
let pendingSetup;

textBox.addEventListener("input", resizeTextBox);
addEventListener("resize", resizeTextBox);

/** Fits the height to the text, up to the `max-height` in style.css. */
function resizeTextBox() {
  const borderHeight = textBox.offsetHeight - textBox.clientHeight;
  textBox.style.height = "auto";
  if (textBox.scrollHeight > textBox.clientHeight)
    textBox.style.height = `${textBox.scrollHeight + borderHeight}px`;
}

/**
 * @param {Partial<Puzzle> | undefined} setup
 * @param {Game} game It supplies the board that `setup` lacks.
 */
export function renderPreview(setup, game) {
  pendingSetup = setup;
  getById("preview").hidden = !setup;
  getById("set-board").classList.toggle("primary", Boolean(setup?.start));
  getById("set-goal").classList.toggle("primary", Boolean(setup && !setup.start));
  if (!setup) return renderStatus("");

  getById("preview").replaceChildren(
    createFigure("Start", setup.start, game.board),
    createFigure("Goal", setup.goal, game.goal),
  );
  const buttonName = setup.start ? "Set board" : "Set goal";
  renderStatus(`Not set yet. Press ${buttonName}, or Enter in the text box.`);
}

/** @param {Game} game The game after an action. */
export const refreshPreview = (game) => renderPreview(pendingSetup, game);

/**
 * @param {string} caption
 * @param {Board | undefined} newBoard
 * @param {Board} currentBoard
 * @returns {HTMLElement}
 */
function createFigure(caption, newBoard, currentBoard) {
  const text = newBoard ? caption : `${caption} (unchanged)`;
  return createElement(
    "figure",
    { className: newBoard ? "changed" : "" },
    createElement("figcaption", { className: "note" }, text),
    createMiniature(newBoard ?? currentBoard),
  );
}

/** @param {string} message */
export const renderStatus = (message) => setText("text-state", message);

/**
 * @param {string} message
 * @param {boolean} isInvalid False for text that the user is still typing.
 */
export function renderError(message, isInvalid) {
  getById("text-error").textContent = message;
  textBox.ariaInvalid = String(isInvalid);
}

/** The feedback is below the text box, so it may be outside the viewport. */
export function revealFeedback() {
  for (const feedback of [getById("text-state"), getById("text-error")])
    if (feedback.textContent) feedback.scrollIntoView({ block: "nearest" });
}
