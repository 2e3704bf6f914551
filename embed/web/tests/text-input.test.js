import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLIPBOARD,
  PHONE,
  assertDistance,
  assertText,
  clickButtons,
  getFocusedId,
  getGoalButton,
  openPage,
  pressKeys,
  readBoard,
  withPage,
} from "./browser.js";

const START = "2 8 3\n1 6 4\n7 0 5";
const GOAL = "1 2 3\n8 0 4\n7 6 5";
const START_PREVIEW = "Start: 2 8 3 1 6 4 7 blank 5";
const GOAL_PREVIEW = "Goal: 1 2 3 8 blank 4 7 6 5";

const readPreview = (page) =>
  page
    .locator("#preview figure:visible")
    .evaluateAll((figures) =>
      figures.map(
        ({ firstChild, lastChild }) => `${firstChild.textContent}: ${lastChild.ariaLabel}`,
      ),
    );

async function pasteText(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.click("#text");
  await pressKeys(page, "Control+v");
}

test("the preview shows the start and the goal, and marks the one that stays unchanged", () =>
  withPage("#23415x768", {}, async (page) => {
    for (const [text, expected] of [
      [`${START}\n\n${GOAL}`, [START_PREVIEW, GOAL_PREVIEW]],
      [`Goal:\n${GOAL}\nStart:\n${START}`, [START_PREVIEW, GOAL_PREVIEW]],
      [START, [START_PREVIEW, "Goal (unchanged): 1 2 3 4 5 6 7 8 blank"]],
      ["snail", ["Start (unchanged): 2 3 4 1 5 blank 7 6 8", GOAL_PREVIEW]],
      ["2 8 3", []],
    ]) {
      await page.fill("#text", text);
      assert.deepEqual(await readPreview(page), expected, text);
    }
    await assertDistance(page, 19);
  }));

test("prose before or after labelled boards neither swaps nor blocks them", () =>
  withPage("", {}, async (page) => {
    for (const text of [
      `Your task is to reach the goal state:\n${GOAL}\nfrom the start state:\n${START}`,
      `Start:\n${START}\nGoal:\n${GOAL}\nShow your work.`,
      `Start:\n${START}\nGoal:\n${GOAL}\n[10 marks]`,
      `Goal:\n${GOAL}\n\nStart:\n${START}\n\nShow your work. [10 marks]`,
    ]) {
      await openPage(page, "#23415x768");
      await page.fill("#text", text);
      assert.deepEqual(await readPreview(page), [START_PREVIEW, GOAL_PREVIEW], text);
      await pressKeys(page, "Enter");
      await assertText(page, "letters", "uuldr");
    }
  }));

test("two boards with ambiguous roles set nothing, and the error asks for labels", () =>
  withPage("#23415x768", {}, async (page) => {
    for (const text of [
      `${GOAL}\nGoal state\n\n${START}\nStart state`,
      `${START}\nStart state\n\n${GOAL}\nGoal state`,
      `${START}\nStart\n${GOAL}\nGoal`,
      `The goal comes first, and then the start:\n${GOAL}\n\n${START}`,
      `Figure 1:\n${GOAL}\nFigure 2:\n${START}`,
    ]) {
      await page.fill("#text", text);
      assert.deepEqual(await readPreview(page), [], text);
      await clickButtons(page, "Set board");
      await assertText(page, "text-error", /^That cannot be set\. .*Start:.*Goal:/);
      await assertDistance(page, 19);
    }
  }));

test("labelled boards can be typed with Enter after every line", () =>
  withPage("", {}, async (page) => {
    for (const text of [
      `Start:\n${START}\nGoal:\n${GOAL}`,
      `Goal:\n${GOAL}\nStart:\n${START}`,
      `Start:\n${START}\n\n\nGoal:\n${GOAL}`,
      "Goal: snail\nstart = 283164705",
    ]) {
      await openPage(page, "#23415x768");
      await page.click("#text");
      await page.keyboard.type(`${text}\n`);
      assert.equal(await page.inputValue("#text"), text);
      assert.equal(await readBoard(page), "2831647x5", text);
      await assertDistance(page, 5);
      assert.equal(await getFocusedId(page), "board");
    }
  }));

test("Enter sets one labelled board, and keeps the focus only if the board was typed", () =>
  withPage("#23415x768", CLIPBOARD, async (page) => {
    await page.locator("#text").pressSequentially("Start: 1234x6758\n");
    await assertDistance(page, 2);
    await assertText(page, "text-state", /^The start is set\. Type the goal next/);
    assert.equal(await getFocusedId(page), "text");
    await clickButtons(page, "Set board", "Undo");
    await assertDistance(page, 19);

    await pasteText(page, "Start: 1234x6758");
    await pressKeys(page, "Enter");
    await assertDistance(page, 2);
    assert.equal(await getFocusedId(page), "board");
  }));

for (const [name, options, focusTextBox] of [
  ["a click", {}, (page) => page.click("#text")],
  ["a tap", PHONE, (page) => page.tap("#text")],
  ["Tab", {}, (page) => page.press("#scramble", "Tab")],
]) {
  test(`${name} selects the old text, so that new text replaces it`, () =>
    withPage("", options, async (page) => {
      await page.fill("#text", START);
      await pressKeys(page, "Enter");
      await focusTextBox(page);
      await page.keyboard.insertText("23415x768");
      assert.equal(await page.inputValue("#text"), "23415x768");
    }));
}

test("a click in the focused text box places the caret", () =>
  withPage("", {}, async (page) => {
    await page.fill("#text", "2341");
    await page.click("#text");
    await page.keyboard.type("5x768");
    assert.equal(await page.inputValue("#text"), "23415x768");
  }));

test("a return from another window selects pasted text, but not typed text", () =>
  withPage("", CLIPBOARD, async (page) => {
    // An inactive window keeps its `activeElement`.
    async function switchWindowAndType(text) {
      for (const type of ["blur", "focus"]) await page.dispatchEvent("#text", type);
      await page.keyboard.type(text);
    }
    await pasteText(page, START);
    await switchWindowAndType("2341");
    await switchWindowAndType("5x768");
    assert.equal(await page.inputValue("#text"), "23415x768");
  }));

test("the text box grows to show every line, and shrinks again", () =>
  withPage("", PHONE, async (page) => {
    const getHeights = () =>
      page
        .locator("#text")
        .evaluate(({ clientHeight, scrollHeight }) => ({ clientHeight, scrollHeight }));
    const initial = await getHeights();
    await page.fill("#text", `Start:\n${START}\n\nGoal:\n${GOAL}`);
    const { clientHeight, scrollHeight } = await getHeights();
    assert.equal(clientHeight, scrollHeight);
    await page.fill("#text", "");
    assert.deepEqual(await getHeights(), initial);
  }));

test("after a paste and a choice of goal, Enter sets the pasted board", () =>
  withPage("#23415x768", CLIPBOARD, async (page) => {
    await pasteText(page, START);
    await getGoalButton(page, "Snail").click();
    assert.deepEqual(await readPreview(page), [
      START_PREVIEW,
      "Goal (unchanged): 1 2 3 8 blank 4 7 6 5",
    ]);
    await pressKeys(page, "Enter");
    await assertDistance(page, 5);
    await assertText(page, "text-state", "");
    assert.deepEqual(await readPreview(page), []);
  }));
