// Message formatting. The solver's moves are the blank's, but messages describe the tile's.

/** @import { Game, Slide } from "./game.js" */

const MAX_QUOTED_LENGTH = 60;

/** @type {Record<string, {word: string, arrow: string, key: string}>} */
export const TILE_DIRECTIONS = {
  u: { word: "down", arrow: "↓", key: "ArrowDown" },
  d: { word: "up", arrow: "↑", key: "ArrowUp" },
  l: { word: "right", arrow: "→", key: "ArrowRight" },
  r: { word: "left", arrow: "←", key: "ArrowLeft" },
};

/**
 * @param {number} count
 * @returns {string}
 */
export const pluraliseMove = (count) => (count === 1 ? "move" : "moves");

/**
 * @param {number} count
 * @returns {string}
 */
export const formatMoveCount = (count) => `${count} ${pluraliseMove(count)}`;

/**
 * @param {string} text
 * @returns {string}
 */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {string} text
 * @returns {string} `text` in quotation marks, truncated to `MAX_QUOTED_LENGTH`.
 */
export function quoteText(text) {
  if (text.length <= MAX_QUOTED_LENGTH) return `“${text}”`;
  return `“${text.slice(0, MAX_QUOTED_LENGTH)}…”`;
}

/**
 * @param {number} tile
 * @returns {string}
 */
export const formatTile = (tile) => (tile === 0 ? "blank" : `tile ${tile}`);

/**
 * @param {Slide[]} slides All in the same direction.
 * @returns {string}
 */
export const formatSlides = (slides) =>
  `${slides.map(({ tile }) => formatTile(tile)).join(" and ")} ${TILE_DIRECTIONS[slides[0].move].word}`;

/**
 * @param {Game} game
 * @returns {string | undefined} A message if the board is solved or unsolvable.
 */
export function formatEndState(game) {
  if (game.getDistance() === null) return "No slides can reach the goal.";
  if (game.getDistance() === 0 && game.slides.length === 0)
    return "The board is at the goal. Scramble it to play.";
  return formatResult(game);
}

/**
 * @param {Game} game
 * @returns {string | undefined} The move count against the optimum, if the player has won.
 */
export function formatResult(game) {
  if (game.getDistance() !== 0 || game.slides.length === 0) return undefined;
  const optimum = game.getDistance(game.start);
  const comparison =
    game.slides.length === optimum ? ", the fewest possible" : `; the fewest is ${optimum}`;
  return `Solved in ${formatMoveCount(game.slides.length)}${comparison}.`;
}
