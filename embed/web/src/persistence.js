// Saves a game for each entry in the tab's history, so that a reload or Back restores it.
// The entry contains only a storage key, because browsers rate-limit `replaceState`.

import { Timeline } from "./timeline.js";

/** @import { Solver } from "./game.js" */

const RETRY_MILLISECONDS = 5000;

let storageKey = "";
let retryTimer = 0;

/**
 * Selects the current history entry as the target of later saves.
 * @param {Solver} solver
 * @returns {Timeline | undefined} The timeline that was saved for that entry.
 */
export function loadTimeline(solver) {
  storageKey = history.state?.key ?? `eight ${Math.random()}`;
  clearTimeout(retryTimer);
  try {
    const { done, undone } = JSON.parse(readStorage(storageKey) ?? "");
    const timeline = new Timeline(done, undone);
    // This throws if the saved data is corrupt.
    timeline.toGame(solver).getDistance();
    return timeline;
  } catch {
    // The data is absent or corrupt, or storage is blocked. The URL still has the puzzle.
    return undefined;
  }
}

/**
 * @param {Timeline} timeline
 * @param {string} link
 */
export function saveTimeline(timeline, link) {
  writeStorage(storageKey, JSON.stringify(timeline));
  replaceUrl(link);
}

/**
 * @param {string} name
 * @param {string} text It persists until the tab is closed.
 */
export const writeStorage = (name, text) =>
  ignoreDomException(() => sessionStorage.setItem(name, text));

/** @param {string} name */
export const readStorage = (name) => ignoreDomException(() => sessionStorage.getItem(name));

/**
 * Retries, because Safari throws and Chromium ignores the call while it is rate-limited.
 * @param {string} link
 */
function replaceUrl(link) {
  clearTimeout(retryTimer);
  if (location.href === link && history.state?.key === storageKey) return;
  // With `pushState`, Back would no longer leave the page.
  ignoreDomException(() => history.replaceState({ key: storageKey }, "", link));
  retryTimer = window.setTimeout(() => replaceUrl(link), RETRY_MILLISECONDS);
}

/**
 * @template T
 * @param {() => T} operation An optional operation that the browser may deny.
 * @returns {T | undefined}
 */
function ignoreDomException(operation) {
  try {
    return operation();
  } catch (error) {
    if (error instanceof DOMException) return undefined;
    throw error;
  }
}
