import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertDistance,
  assertInView,
  clickButtons,
  getButton,
  getFocusedId,
  getGoalButton,
  getTile,
  openPage,
  pressKeys,
  readBoard,
  stopClock,
  withPage,
} from "./browser.js";
import { waitUntil } from "./environment.js";

// The last four are common screens at 200% zoom.
const SIZES =
  "320x568 375x667 568x320 844x340 768x730 1024x500 1366x650 384x365 640x360 683x325 960x480"
    .split(" ")
    .map((size) => size.split("x").map(Number));

async function assertPlayFits(page) {
  for (const selector of ["#remaining", "#goal", "#board", "#transport"])
    await assertInView(page, selector);
}

const getHorizontalOverflow = (page) =>
  page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth);

for (const [width, height] of SIZES) {
  const viewport = { width, height };

  test(`at ${width}x${height}, the board, the score and the buttons fit together`, () =>
    withPage("#8672543x1", { viewport }, async (page) => {
      await assertPlayFits(page);
      assert.ok((await getTile(page, 1).boundingBox()).width >= 44);
      for (const name of ["Hint", "Step", "Scramble", "Arrange", "Done"]) {
        await clickButtons(page, name);
        await assertPlayFits(page);
      }
      await getGoalButton(page, "Snail").click();
      await assertPlayFits(page);
      assert.equal(await getHorizontalOverflow(page), 0);
    }));

  test(`at ${width}x${height}, the focus stays in view, and goes to a new game's board`, () =>
    withPage("#8672543x1", { viewport, reducedMotion: "no-preference" }, async (page) => {
      await page.locator("#share").focus();
      while ((await getFocusedId(page)) !== "use-as-goal") {
        await pressKeys(page, "Tab");
        await assertInView(page, ":focus");
      }
      await getButton(page, "Scramble").press("Enter");
      const scrambled = await readBoard(page);
      await pressKeys(page, "Space", "Enter");
      assert.equal(await getFocusedId(page), "board");
      assert.equal(await readBoard(page), scrambled);
      await assertPlayFits(page);
    }));

  test(`at ${width}x${height}, text at 200% does not scroll horizontally`, () =>
    withPage("#board=8672543x1&goal=bad", { viewport }, async (page) => {
      await page.locator("html").evaluate((html) => (html.style.fontSize = "200%"));
      await page.click("#solution summary");
      assert.equal(await getHorizontalOverflow(page), 0);
      for (const name of ["Step", "Set board", "Arrange", "Done"]) {
        await clickButtons(page, name);
        assert.equal(await getHorizontalOverflow(page), 0);
      }
      await getGoalButton(page, "Snail").click();
      assert.equal(await getHorizontalOverflow(page), 0);
      await assertInView(page, "#board");
    }));
}

test("an error in typed text comes into view, with the focus on the text", () =>
  withPage("", { viewport: { width: 844, height: 340 } }, async (page) => {
    await getButton(page, "Set board").press("Enter");
    assert.equal(await getFocusedId(page), "text");
    for (const selector of ["#text", "#text-error"]) await assertInView(page, selector);
  }));

test("when the focused control is hidden, the board or New game gets the focus", () =>
  withPage("#283164705", { viewport: PHONE.viewport }, async (page) => {
    await getButton(page, "Use the Snail goal").press("Enter");
    assert.equal(await getFocusedId(page), "board");
    await stopClock(page);
    await page.click("#solution summary");
    await clickButtons(page, "Solve");
    await page.locator("#copy-rest").focus();
    await page.clock.runFor(60_000);
    assert.equal(await getFocusedId(page), "new-game");
    await assertPlayFits(page);
  }));

const MORE_SIZES = [...SIZES, [667, 375], [740, 300], [750, 342], [812, 375], [932, 430]];

for (const [what, link, selector, act] of [
  ["the offers for an unsolvable board", "#283164705", "#offers"],
  [
    "the offers for an unsolvable goal",
    "#23415x768",
    "#offers",
    (page) => getGoalButton(page, "Snail").click(),
  ],
  ["the words of the final message", "#1234567x8", "#message", (page) => getTile(page, 8).click()],
]) {
  test(`${what} are in view on every screen`, () =>
    withPage("", {}, async (page) => {
      for (const [width, height] of MORE_SIZES) {
        await page.setViewportSize({ width, height });
        await openPage(page, link);
        await act?.(page);
        await assertInView(page, selector);
      }
    }));
}

test("at no width do the board and the cards overlap when scrolled", () =>
  withPage("#23415x768", {}, async (page) => {
    for (const height of [342, 600]) {
      for (let width = 320; width <= 1000; width += 16) {
        await page.setViewportSize({ width, height });
        const [table, cards] = await page.locator("#table, .cards").evaluateAll((parts) => {
          globalThis.scrollTo(0, 200);
          return parts.map((part) => part.getBoundingClientRect().toJSON());
        });
        const pinnedBeside = table.right <= cards.left && table.top >= 0;
        assert.ok(pinnedBeside || table.bottom <= cards.top, `${width}x${height}`);
      }
    }
  }));

test("at 320x568 with text at 200%, a new game shows the board, the score and the buttons", () =>
  withPage("", PHONE, async (page) => {
    await page.locator("html").evaluate((html) => (html.style.fontSize = "200%"));
    await clickButtons(page, "Scramble");
    await assertPlayFits(page);
  }));

test("after a win, New game is in view on every screen, and starts a game", () =>
  withPage("", {}, async (page) => {
    for (const [width, height] of MORE_SIZES) {
      await page.setViewportSize({ width, height });
      await openPage(page, "#1234567x8");
      assert.ok(await page.isHidden("#new-game"));
      await getTile(page, 8).click();
      for (const selector of ["#new-game", "#board"]) await assertInView(page, selector);
      await clickButtons(page, "New game");
      await assertDistance(page, 14);
    }
  }));

test("opening the solution scrolls it into view on every screen", () =>
  withPage("", {}, async (page) => {
    for (const [width, height] of MORE_SIZES) {
      await page.setViewportSize({ width, height });
      await openPage(page, "#8672543x1");
      await page.locator("#solution").evaluate((panel) => panel.scrollIntoView({ block: "end" }));
      await page.click("#solution summary");
      await waitUntil(() => assertInView(page, "#moves"));
      if (height > width) await assertInView(page, "#solution");
    }
  }));

test("the preview of typed text and the text box are in view on every screen", () =>
  withPage("", {}, async (page) => {
    for (const [width, height] of MORE_SIZES) {
      await page.setViewportSize({ width, height });
      await page.fill("#text", "Start:\n2 8 3\n1 6 4\n7 0 5\nGoal:\n1 2 3\n8 0 4\n7 6 5");
      for (const selector of ["#text", "#preview", "#text-state"])
        await assertInView(page, selector);
    }
  }));
