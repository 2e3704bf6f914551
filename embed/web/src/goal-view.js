// The current goal, the named goals, and the goals that are offered for an unsolvable board.

import { createElement, getById } from "./dom.js";
import { areBoardsEqual } from "./game.js";
import { capitalise } from "./messages.js";
import { createMiniature } from "./miniature.js";

/** @import { Board, Game, Solver } from "./game.js" */

/** @type {{goal: Board, button: HTMLElement, offer: HTMLElement}[]} */
const choices = [];

/**
 * @param {Solver} solver
 * @param {(goal: Board) => void} onSelect
 */
export function connectGoals(solver, onSelect) {
  for (const name of solver.goalNames()) {
    const goal = solver.parseGoal(name);
    const title = capitalise(name.replaceAll("-", " "));
    const properties = { type: /** @type {const} */ ("button"), onclick: () => onSelect(goal) };
    // Radio buttons would capture the arrow keys, which slide tiles.
    const button = createElement("button", properties, createMiniature(goal), title);
    const offer = createElement(
      "button",
      { ...properties, className: "primary" },
      `Use the ${title} goal`,
    );
    getById("goals").append(button);
    getById("repair").before(offer);
    choices.push({ goal, button, offer });
  }
}

/** @param {Game} game */
export function renderGoal(game) {
  getById("goal").replaceChildren(createMiniature(game.goal));
  for (const { goal, button, offer } of choices) {
    button.ariaPressed = String(areBoardsEqual(goal, game.goal));
    offer.hidden = !game.canReach(goal);
  }
}
