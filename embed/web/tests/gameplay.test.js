import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLIPBOARD,
  PHONE,
  assertDistance,
  assertText,
  clickButtons,
  clickCopyButton,
  getButton,
  getFocusedId,
  pressKeys,
  getTile,
  readBoard,
  reloadPage,
  stopClock,
  withPage,
} from "./browser.js";

test("the first screen gives the aim, the goal and how to play", () =>
  withPage("", PHONE, async (page) => {
    for (const text of ["Slide the tiles to match the goal.", "Tap or swipe a tile"]) {
      const { y, height } = await page.getByText(text).boundingBox();
      assert.ok(y + height <= PHONE.viewport.height);
    }
    assert.equal(await page.getAttribute("#goal *", "aria-label"), "1 2 3 4 5 6 7 8 blank");
    await assertText(page, "remaining", "14 moves from the goal");
    assert.equal(await page.innerText("#transport .primary:visible"), "Solve");
  }));

test("a browser that cannot decompress or run the solver says so", async () => {
  for (const missing of ["DecompressionStream", "WebAssembly"]) {
    await withPage("", {}, async (page) => {
      await page.addInitScript(`delete window.${missing}`);
      await page.reload();
      await page.getByText(new RegExp(`The solver could not start.*\\(.*${missing}`)).waitFor();
    });
  }
});

test("a click slides a tile that is in line with the blank, and no other", () =>
  withPage("#23415x768", {}, async (page) => {
    await assertDistance(page, 19);
    await getTile(page, 2).click();
    await assertText(page, "message", "Tile 2 is not in line with the blank.");
    await getTile(page, 4).click();
    assert.equal(await readBoard(page), "23x154768");
    await assertDistance(page, 18);
  }));

test("a tile two away slides both tiles, which are two moves and one undo step", () =>
  withPage("#123456x78", {}, async (page) => {
    await getTile(page, 1).click();
    assert.equal(await readBoard(page), "x23156478");
    await assertText(page, "message", "Slid tile 4 and tile 1 down.");
    await reloadPage(page);
    await assertText(page, "made", "2 moves made");
    await clickButtons(page, "Undo");
    await assertText(page, "message", "Undid tile 4 and tile 1 down.");
    await getTile(page, 8).press("Enter");
    await assertText(page, "message", "Solved in 2 moves, the fewest possible.");
  }));

test("Redo onto the goal gives the result", () =>
  withPage("#1234x6758", {}, async (page) => {
    await clickButtons(page, "Step", "Step", "Undo", "Redo");
    await assertText(page, "message", "Solved in 2 moves, the fewest possible.");
  }));

test("a hint marks every best tile until the next move", () =>
  withPage("#8672543x1", {}, async (page) => {
    await clickButtons(page, "Hint");
    await assertText(page, "message", "Slide tile 5 down, or tile 3 right, or tile 1 left.");
    assert.deepEqual(await page.locator("[data-hint]").allTextContents(), ["5", "3", "1"]);
    await getTile(page, 5).click();
    assert.equal(await page.locator("[data-hint]").count(), 0);
  }));

test("Step, Undo and Restart walk the solution, which follows a mistake", () =>
  withPage("#23415x768", {}, async (page) => {
    await page.click("#solution summary");
    await clickButtons(page, "Step", "Step", "Step", "Undo");
    await assertText(page, "letters", "lddrurdllurdruldr");
    assert.equal(await page.locator("#moves .done:visible").count(), 2);
    await getTile(page, 3).click();
    await assertText(page, "letters", "llddrurdllurdruldr");
    assert.equal(await page.locator("#moves .done").count(), 0);
    await clickButtons(page, "Restart");
    assert.equal(await readBoard(page), "23415x768");
  }));

test("Solve pauses, and runs to the goal", () =>
  withPage("#23415x768", {}, async (page) => {
    await stopClock(page);
    await clickButtons(page, "Solve");
    await clickButtons(page, "Pause");
    await page.clock.runFor(60_000);
    await assertDistance(page, 18);
    await clickButtons(page, "Solve");
    await page.clock.runFor(60_000);
    assert.equal(await readBoard(page), "12345678x");
    assert.ok(await getButton(page, "Solve").isDisabled());
  }));

test("only the player opens the solution, and the next puzzle closes it", () =>
  withPage("#23415x768", {}, async (page) => {
    await stopClock(page);
    await clickButtons(page, "Hint", "Step", "Solve");
    assert.ok(await page.isHidden("#moves"));
    for (const open of [true, false, true]) {
      await page.click("#solution summary");
      await page.clock.runFor(1000);
      assert.equal(await page.isVisible("#moves"), open);
    }
    await clickButtons(page, "Pause", "Scramble");
    assert.ok(await page.isHidden("#moves"));
  }));

test("Restart, and its Undo and Redo, keep the solution open", () =>
  withPage("#23415x768", {}, async (page) => {
    await page.click("#solution summary");
    for (const name of ["Step", "Restart", "Undo", "Redo"]) {
      await clickButtons(page, name);
      assert.ok(await page.isVisible("#moves"), name);
    }
  }));

test("a win by keyboard focuses New game, which a held Enter does not press", () =>
  withPage("#1234567x8", {}, async (page) => {
    await pressKeys(page, "ArrowLeft");
    assert.equal(await getFocusedId(page), "new-game");
    await pressKeys(page, "Control+z");
    await getTile(page, 8).focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await assertText(page, "remaining", "Solved");
    await pressKeys(page, "Enter");
    await assertDistance(page, 14);
    assert.equal(await getFocusedId(page), "board");
  }));

test("after a win by Step, the focus stays there, and New game is two Tabs away", () =>
  withPage("#1234567x8", {}, async (page) => {
    await getButton(page, "Step").press("Enter");
    await pressKeys(page, "Enter", "Tab", "Tab");
    assert.equal(await getFocusedId(page), "new-game");
  }));

test("the solution is copied from here or from the start, and selects as it looks", () =>
  withPage("#1234x6758", CLIPBOARD, async (page) => {
    await page.click("#solution summary");
    await page.locator("#moves").selectText();
    const selected = await page.evaluate("String(getSelection())");
    assert.deepEqual(selected.trim().split(/\s+/), ["5↑", "8←"]);
    await clickButtons(page, "Step");
    assert.equal(await clickCopyButton(page, "Copy the solution from here"), "r");
    await clickButtons(page, "Step");
    assert.equal(await clickCopyButton(page, "Copy the solution from the start"), "dr");
  }));

for (const [reducedMotion, animations] of [
  ["no-preference", 1],
  ["reduce", 0],
]) {
  test(`a step starts ${animations} animations when reduced motion is ${reducedMotion}`, () =>
    withPage("#23415x768", { reducedMotion }, async (page) => {
      const started = await getButton(page, "Step").evaluate((step) => {
        step.ownerDocument.getAnimations().forEach((animation) => animation.finish());
        step.click();
        return step.ownerDocument.getAnimations().length;
      });
      assert.equal(started, animations);
    }));
}
