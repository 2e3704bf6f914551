// Connects the controls to the session, and the session to the view and the URL.

import { STANDARD_GOAL } from "../../wasm/eight.mjs";
import { installClickGuard, recordControlBounds } from "./click-guard.js";
import { getById, setText } from "./dom.js";
import { focusBoard, focusNewGameIfSolved, renderPreservingFocus } from "./focus.js";
import { connectGestures } from "./gestures.js";
import { connectGoals } from "./goal-view.js";
import { connectKeys } from "./keys.js";
import { formatLink, parseLink } from "./link.js";
import { loadTimeline, saveTimeline } from "./persistence.js";
import { Session } from "./session.js";
import { connectSlider, requestedDistance } from "./slider.js";
import { connectTextInput } from "./text-input.js";
import { renderSession } from "./view.js";

/** @import { Solver } from "./game.js" */

const COPIED_LABEL_MILLISECONDS = 2000;

/** @param {Solver} solver */
export function connectControls(solver) {
  // Taking the focus during the first render would scroll a page that embeds this one in a frame.
  let isInitialised = false;
  /** @type {string[]} Warnings about the URL that is being opened. */
  let linkWarnings = [];
  const session = new Session(solver, handleChange);

  function handleChange() {
    if (isInitialised) recordControlBounds();
    renderPreservingFocus(() => renderSession(session));
    setText("notice", linkWarnings.join(" "));
    if (session.feedback.focusesBoard && isInitialised) focusBoard();
    focusNewGameIfSolved();
    // An invalid URL is kept until the next action, so that it can be corrected or reloaded.
    if (linkWarnings.length === 0) saveTimeline(session.timeline, formatLink(session.game));
    else if (isInitialised) getById("notice").scrollIntoView({ block: "nearest" });
    linkWarnings = [];
  }

  function openUrl() {
    const savedTimeline = loadTimeline(solver);
    if (savedTimeline) return session.restoreTimeline(savedTimeline);
    const { board, goal = STANDARD_GOAL, warnings } = parseLink(solver);
    linkWarnings = warnings;
    if (board) session.openLink(board, goal);
    else session.scrambleBoard(requestedDistance, goal);
  }

  const scrambleBoard = () => session.scrambleBoard(requestedDistance);
  const clickHandlers = {
    restart: () => session.restartGame(),
    undo: () => session.undoChange(),
    redo: () => session.redoChange(),
    hint: () => session.showHint(),
    step: () => session.playStep(),
    solve: () => session.toggleSolving(),
    scramble: scrambleBoard,
    "new-game": scrambleBoard,
    repair: () => session.flipParity(),
    arrange: () => session.toggleArranging(),
    finish: () => session.toggleArranging(),
    "use-as-goal": () => session.applySetup({ goal: session.game.board }),
    share: () => copyText("share", "a link to the starting board", formatLink(session.game)),
    "copy-rest": () => copyText("copy-rest", "the solution", getById("letters").textContent),
    "copy-all": () => copyText("copy-all", "the solution", getById("all-letters").textContent),
  };
  installClickGuard();
  for (const [id, handler] of Object.entries(clickHandlers))
    getById(id).addEventListener("click", handler);
  connectGestures(session);
  connectKeys(session);
  connectTextInput(solver, session);
  connectGoals(solver, (goal) => session.applySetup({ goal }));
  connectSlider(scrambleBoard);
  // `popstate` fires for a changed fragment as well as for Back and Forward.
  addEventListener("popstate", openUrl);
  openUrl();
  isInitialised = true;
}

/**
 * @param {string} buttonId The button shows the result too, since the message may be off screen.
 * @param {string} description
 * @param {string} text
 */
async function copyText(buttonId, description, text) {
  try {
    await navigator.clipboard.writeText(text);
    getById("message").textContent = `Copied ${description}.`;
    getById(buttonId).classList.add("copied");
    setTimeout(() => getById(buttonId).classList.remove("copied"), COPIED_LABEL_MILLISECONDS);
  } catch {
    getById("message").textContent = `The browser could not copy ${description}: ${text}`;
    focusBoard();
  }
}
