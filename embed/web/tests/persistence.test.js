import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLIPBOARD,
  assertText,
  clickButtons,
  clickCopyButton,
  getButton,
  getGoalButton,
  getTile,
  openPage,
  pressKeys,
  readBoard,
  reloadPage,
  stopClock,
  waitForPage,
  withPage,
} from "./browser.js";
import { PAGE_URL } from "./environment.js";

/** Simulates Safari's limit of 100 `replaceState` calls, until the test resets the count. */
const LIMIT_REPLACE_STATE = `{
  const replace = history.replaceState.bind(history);
  window.changes = 0;
  history.replaceState = (...parameters) => {
    if (++window.changes > 100) throw new DOMException("too many", "SecurityError");
    replace(...parameters);
  };
}`;

const NAVIGATIONS = {
  "a reload": reloadPage,
  "leaving and coming Back": async (page) => {
    await page.goto("about:blank");
    await page.goBack();
    await waitForPage(page);
  },
  "another link and Back": async (page) => {
    await page.goto(`${PAGE_URL}#8672543x1`);
    await page.getByText("31 moves from").waitFor();
    await page.goBack();
    await page.getByText("as you left it").waitFor();
  },
};

for (const [name, navigate] of Object.entries(NAVIGATIONS)) {
  test(`${name} keeps the start, the goal and the moves`, () =>
    withPage("#board=283104765&goal=123804765", {}, async (page) => {
      for (const number of [6, 6, 6, 6, 8, 2, 1]) await getTile(page, number).click();
      await navigate(page);
      await assertText(page, "made", "7 moves made");
      await getTile(page, 8).click();
      await assertText(page, "message", "Solved in 8 moves; the fewest is 4.");
      await clickButtons(page, "Restart");
      assert.equal(await readBoard(page), "2831x4765");
    }));
}

test("opening the same link again restarts it", () =>
  withPage("#board=234150768", {}, async (page) => {
    await clickButtons(page, "Step");
    await openPage(page, "#board=234150768");
    assert.equal(await readBoard(page), "23415x768");
  }));

test("Copy link shares the start and the goal, even after solving", () =>
  withPage("#board=123084765&goal=123804765", CLIPBOARD, async (page) => {
    await clickButtons(page, "Solve");
    await assertText(page, "remaining", "Solved");
    assert.equal(
      await clickCopyButton(page, "Copy link"),
      `${PAGE_URL}#board=123084765&goal=123804765`,
    );
    await assertText(page, "message", "Copied a link to the starting board.");
  }));

test("the slider keeps its setting through a reload, and through a goal that allows less", () =>
  withPage("#1234x6758", {}, async (page) => {
    await page.fill("#distance", "31");
    await reloadPage(page);
    await assertText(page, "distance-label", "31 moves away");
    await getGoalButton(page, "Snail").click();
    await reloadPage(page);
    await assertText(page, "distance-label", "30 moves away");
    await getGoalButton(page, "Standard").click();
    await clickButtons(page, "Scramble");
    await assertText(page, "distance-label", "31 moves away");
    await assertText(page, "remaining", "31 moves from the goal");
  }));

test("when the browser denies clipboard access, the text is shown", () =>
  withPage("#23415x768", { initScript: "delete Navigator.prototype.clipboard" }, async (page) => {
    await clickButtons(page, "Copy link");
    await assertText(page, "message", /could not copy .*eight\.html#board=234150768$/);
  }));

const takeSnapshot = async (page) => [
  await readBoard(page),
  await page.getAttribute("#goal .miniature", "aria-label"),
  await page.textContent("#made"),
  page.url(),
];

for (const [name, link, change] of [
  ["Swap 7 and 8", "#283164705", (page) => clickButtons(page, "Swap 7 and 8")],
  [
    "Make the board the goal",
    "#1234x6758",
    (page) => clickButtons(page, "Make the board the goal"),
  ],
  ["Scramble", "#1234x6758", (page) => clickButtons(page, "Scramble")],
  ["Restart", "#1234x6758", (page) => clickButtons(page, "Restart")],
  ["a named goal", "#1234x6758", (page) => getGoalButton(page, "Snail").click()],
  ["a typed board", "#1234x6758", (page) => page.locator("#text").pressSequentially("8672543x1\n")],
]) {
  test(`Undo reverts ${name}, even after a reload, and Redo repeats it`, () =>
    withPage(link, {}, async (page) => {
      await getTile(page, 6).click();
      const before = await takeSnapshot(page);
      await change(page);
      const after = await takeSnapshot(page);
      assert.notDeepEqual(after, before);
      await reloadPage(page);
      await clickButtons(page, "Undo");
      assert.deepEqual(await takeSnapshot(page), before);
      await clickButtons(page, "Redo");
      assert.deepEqual(await takeSnapshot(page), after);
    }));
}

test("Ctrl+Z undoes as far as the first board, and a new move ends Redo", () =>
  withPage("#1234x6758", {}, async (page) => {
    await pressKeys(page, "ArrowUp", "ArrowLeft", "Control+z", "Control+z", "Control+z");
    assert.equal(await readBoard(page), "1234x6758");
    assert.ok(await getButton(page, "Undo").isDisabled());
    await pressKeys(page, "Control+Shift+Z");
    await assertText(page, "message", "Redid tile 5 up.");
    await pressKeys(page, "ArrowRight");
    assert.ok(await getButton(page, "Redo").isDisabled());
  }));

test("moves do not change the URL", () =>
  withPage("#1234x6758", { initScript: LIMIT_REPLACE_STATE }, async (page) => {
    for (let pair = 0; pair < 60; pair++) await pressKeys(page, "ArrowDown", "ArrowUp");
    await assertText(page, "made", "120 moves made");
    assert.equal(await page.evaluate("changes"), 1);
  }));

test("while `replaceState` is rate-limited, Copy link is correct, and the URL updates later", () =>
  withPage("#23415x768", { ...CLIPBOARD, initScript: LIMIT_REPLACE_STATE }, async (page) => {
    await stopClock(page);
    await page.evaluate("changes = 100");
    await getGoalButton(page, "Blank first").click();
    const link = `${PAGE_URL}#board=234150768&goal=012345678`;
    assert.equal(await clickCopyButton(page, "Copy link"), link);
    assert.ok(await page.isVisible("#share.copied"));
    assert.notEqual(page.url(), link);
    await page.evaluate("changes = 0");
    await page.clock.runFor(30_000);
    assert.equal(await page.evaluate("location.href"), link);
  }));

for (const [name, initScript] of Object.entries({
  blocked: `Object.defineProperty(window, "sessionStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
  })`,
  corrupt: `for (const key of Object.keys(sessionStorage))
    sessionStorage[key] = sessionStorage[key].replace('"u"', '"r"')`,
})) {
  test(`with storage ${name}, a reload still gives the puzzle`, () =>
    withPage("#23415x768", { initScript }, async (page) => {
      await getTile(page, 4).click();
      await reloadPage(page);
      assert.equal(await readBoard(page), "23415x768");
    }));
}
