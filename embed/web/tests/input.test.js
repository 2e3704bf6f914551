import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertDistance,
  assertText,
  clickButtons,
  dragPointer,
  getButton,
  getGoalButton,
  getTile,
  pressKeys,
  readBoard,
  withPage,
} from "./browser.js";

for (const [device, options] of Object.entries({ mouse: {}, finger: PHONE })) {
  test(`a swipe by ${device} moves the tile under it, or none`, () =>
    withPage("#8134x2765", options, async (page) => {
      await dragPointer(page, device, getTile(page, 8), 60, 0);
      await assertText(page, "message", "Tile 8 cannot slide right.");
      await dragPointer(page, device, getTile(page, 4), 0, 30);
      await dragPointer(page, device, page.locator(".cell").nth(4), 60, 0);
      await assertText(page, "made", "0 moves made");
      await dragPointer(page, device, getTile(page, 4), 60, 5);
      assert.equal(await readBoard(page), "813x42765");
      await dragPointer(page, device, getTile(page, 8), 0, 180);
      assert.equal(await readBoard(page), "x13842765");
      await dragPointer(page, device, getTile(page, 3), 0, 60);
      await assertText(page, "message", "Tile 3 cannot slide down.");
      await dragPointer(page, device, getTile(page, 3), -60, 0);
      assert.equal(await readBoard(page), "13x842765");
    }));

  test(`a ${device} that moves any short distance slides its tile once`, () =>
    withPage("#8134x2765", options, async (page) => {
      for (const [count, pixels] of [0, 5, 10, 15, 18, 20, 23, 24, 30].entries()) {
        await dragPointer(page, device, getTile(page, 4), count % 2 ? -pixels : pixels, 0);
        await assertText(page, "made", new RegExp(`^${count + 1} move`));
      }
    }));

  test(`while arranging, a ${device} swaps by dragging or by two taps`, () =>
    withPage("#12345678x", options, async (page) => {
      await clickButtons(page, "Arrange");
      const { width } = await getTile(page, 1).boundingBox();
      await dragPointer(page, device, getTile(page, 1), width, 0);
      await assertText(page, "message", "Swapped tile 1 and tile 2.");
      await dragPointer(page, device, getTile(page, 2), 2 * width, 2 * width);
      assert.equal(await readBoard(page), "x13456782");
      await dragPointer(page, device, getTile(page, 1), 0, -0.7 * width);
      assert.equal(await readBoard(page), "x13456782");
      assert.equal(await page.locator(".dragged").count(), 0);
      for (const number of [3, 7]) await dragPointer(page, device, getTile(page, number), 0, 0);
      assert.equal(await readBoard(page), "x17456382");
    }));
}

test("a click with no pointer, as from a screen reader, slides a tile", () =>
  withPage("#1234x6758", {}, async (page) => {
    await getTile(page, 5).click();
    await getTile(page, 8).dispatchEvent("click", { detail: 1 });
    await assertText(page, "message", "Solved in 2 moves, the fewest possible.");
  }));

test("while arranging nothing slides, the help says what works, and Unsolvable is deferred", () =>
  withPage("#1234x6758", {}, async (page) => {
    await getTile(page, 5).click();
    await clickButtons(page, "Arrange");
    assert.match(await page.innerText("#keys"), /^Drag a tile onto another/);
    await pressKeys(page, "ArrowLeft", "ArrowRight", "ArrowDown", "Control+z");
    assert.equal(await readBoard(page), "1234567x8");
    for (const name of ["Restart", "Hint", "Step", "Solve"])
      assert.ok(await getButton(page, name).isHidden());

    await pressKeys(page, "Enter", "ArrowRight", "ArrowRight", "Space");
    assert.equal(await readBoard(page), "1234657x8");
    await assertText(page, "remaining", "Arranging");
    assert.ok(await page.isHidden("#unsolvable"));
    await clickButtons(page, "Undo", "Redo", "Done");
    await assertText(page, "remaining", "Unsolvable");
    assert.ok(await page.isVisible("#unsolvable"));
  }));

test("arranging with no swap keeps the game, and Escape ends it", () =>
  withPage("#1234x6758", {}, async (page) => {
    await getTile(page, 5).click();
    await clickButtons(page, "Arrange");
    await pressKeys(page, "Escape", "ArrowLeft");
    await assertText(page, "message", "Solved in 2 moves, the fewest possible.");
  }));

test("Escape ends arranging from a field, even with the board out of view", () =>
  withPage("#1234x6758", PHONE, async (page) => {
    for (const field of ["#text", "#distance"]) {
      await clickButtons(page, "Arrange");
      await page.locator("#use-as-goal").focus();
      await page.press(field, "Escape");
      await assertDistance(page, 2);
    }
  }));

test("Ctrl+Z works from the slider, and undoes text in the text box", () =>
  withPage("#1234x6758", PHONE, async (page) => {
    await pressKeys(page, "ArrowUp");
    await page.locator("#text").pressSequentially("1");
    await pressKeys(page, "Control+z");
    assert.equal(await page.inputValue("#text"), "");
    await assertText(page, "made", "1 move made");
    await page.press("#distance", "Control+z");
    await assertText(page, "made", "0 moves made");
  }));

test("Undo's and Redo's keys use the letter, or the key code on a non-Latin layout", () =>
  withPage("#1234x6758", {}, async (page) => {
    await pressKeys(page, "ArrowUp");
    for (const [layout, key, code, made] of [
      ["Russian", "я", "KeyZ", 0],
      ["Russian", "н", "KeyY", 1],
      ["Dvorak", ";", "KeyZ", 1],
      ["German", "z", "KeyY", 0],
      ["German", "y", "KeyZ", 1],
    ]) {
      await page.dispatchEvent("#board", "keydown", { key, code, ctrlKey: true });
      assert.equal(parseInt(await page.textContent("#made")), made, `${layout} ${key}`);
    }
  }));

test("arrow keys slide the tile that way, except in a field", () =>
  withPage("#1234x6758", {}, async (page) => {
    await pressKeys(page, "ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp", "ArrowLeft");
    await assertText(page, "message", "Solved in 4 moves; the fewest is 2.");
    for (const field of ["#text", "#distance"]) await page.press(field, "ArrowRight");
    await assertText(page, "remaining", "Solved");
    await getTile(page, 8).press("Enter");
    assert.equal(await readBoard(page), "1234567x8");
  }));

for (const [name, start] of Object.entries({
  "a click on a goal": (page) => getGoalButton(page, "Snail").click(),
  "a click on the goal in use": (page) => getGoalButton(page, "Standard").click(),
  "Enter on the slider": (page) => page.press("#distance", "Enter"),
  "Enter in the text box": (page) => page.locator("#text").pressSequentially("23415x768\n"),
})) {
  test(`after ${name}, arrow keys play`, () =>
    withPage("#283164705", PHONE, async (page) => {
      await start(page);
      const link = page.url();
      // One of these can move, wherever the blank is.
      await pressKeys(page, "ArrowLeft", "ArrowRight");
      await assertText(page, "made", /^[12] move/);
      assert.equal(page.url(), link);
    }));
}

test("arrow keys scroll, and do not slide, while the board is out of view", () =>
  withPage("#1234x6758", { viewport: PHONE.viewport }, async (page) => {
    await getButton(page, "Make the board the goal").focus();
    const bottom = await page.evaluate("scrollY");
    await pressKeys(page, "ArrowLeft", "ArrowUp");
    await page.waitForFunction((from) => globalThis.scrollY < from, bottom);
    await assertText(page, "made", "0 moves made");
  }));
