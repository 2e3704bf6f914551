import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertDistance,
  assertText,
  clickButtons,
  getGoalButton,
  pressKeys,
  readBoard,
  withPage,
} from "./browser.js";

const MARKUP = "<img src=x onerror=alert(1)>";

test("a scramble is at the chosen distance from the chosen goal", () =>
  withPage("", {}, async (page) => {
    await assertDistance(page, 14);
    await page.fill("#distance", "31");
    await clickButtons(page, "Scramble");
    await assertDistance(page, 31);
    await getGoalButton(page, "Snail").click();
    await clickButtons(page, "Scramble");
    await assertDistance(page, 30);
  }));

test("typed text sets the board or the goal, and Enter waits for a whole board", () =>
  withPage("#12345678x", {}, async (page) => {
    await page.locator("#text").pressSequentially("2 8 3\n1 x 4\n7 6 5\n");
    assert.equal(await readBoard(page), "2831x4765");
    await page.fill("#text", "[[1,2,3],[8,0,4],[7,6,5]]");
    await clickButtons(page, "Set goal");
    await assertDistance(page, 4);
    assert.equal(await getGoalButton(page, "Snail").getAttribute("aria-pressed"), "true");
  }));

const START = "2 8 3\n1 6 4\n7 0 5";
const SNAIL = "1 2 3\n8 0 4\n7 6 5";
const readGoal = (page) => page.getAttribute("#goal *", "aria-label");

test("a start and a goal are set together, by either button, and are one undo step", () =>
  withPage("#23415x768", {}, async (page) => {
    for (const text of [
      `Start:\n${START}\nGoal:\n${SNAIL}`,
      `Goal:\n${SNAIL}\nStart:\n${START}`,
      `${START}\n\n${SNAIL}`,
      `Start:\n${START}\nGoal: snail`,
    ]) {
      for (const name of ["Set board", "Set goal"]) {
        await page.fill("#text", text);
        await assertText(page, "text-state", /^Not set yet\. Press Set board/);
        await clickButtons(page, name);
        assert.equal(await readBoard(page), "2831647x5", text);
        await assertDistance(page, 5);
        await pressKeys(page, "Control+z");
        await assertDistance(page, 19);
      }
    }
  }));

test("a goal's label or name sets the goal and keeps the board, whatever is pressed", () =>
  withPage("#23415x768", {}, async (page) => {
    for (const submit of [
      () => page.press("#text", "Enter"),
      () => clickButtons(page, "Set board"),
      () => clickButtons(page, "Set goal"),
    ]) {
      for (const [text, tiles] of [
        ["goal = [8,7,6,5,4,3,2,1,0]", "8 7 6 5 4 3 2 1 blank"],
        ["snail", "1 2 3 8 blank 4 7 6 5"],
        ["Blank first\n", "blank 1 2 3 4 5 6 7 8"],
      ]) {
        await page.fill("#text", text);
        await assertText(
          page,
          "text-state",
          "Not set yet. Press Set goal, or Enter in the text box.",
        );
        await submit();
        assert.deepEqual([await readBoard(page), await readGoal(page)], ["23415x768", tiles]);
      }
    }
  }));

test("Shift+Enter inserts a line for a goal under a board", () =>
  withPage("", {}, async (page) => {
    await page.fill("#text", START);
    await pressKeys(page, "Shift+Enter");
    await page.keyboard.type(`${SNAIL}\n`);
    await assertText(page, "message", "The board and the goal are set.");
    await assertDistance(page, 5);
  }));

test("an error quotes its line, and nothing is set", () =>
  withPage("#23415x768", {}, async (page) => {
    for (const [text, line] of [
      ["283164705\n123804755", 2],
      ["Start: 283164705\n\nGoal: 12380476", 3],
      ["283164705\n123804765\n123456780", 3],
    ]) {
      await page.fill("#text", text);
      await clickButtons(page, "Set board");
      await assertText(
        page,
        "text-error",
        new RegExp(`^That cannot be set. Line ${line}, “${text.split("\n")[line - 1]}”: .`),
      );
      await assertDistance(page, 19);
    }
  }));

test("mistyped text says why, stays text and leaves the board", () =>
  withPage("#23415x768", {}, async (page) => {
    for (const text of ["123455780", MARKUP, ""]) {
      await page.fill("#text", text);
      await clickButtons(page, "Set board");
      await assertText(page, "text-error", /^That cannot be set\. Line 1(, “.+”)?: .{5}/);
    }
    assert.equal(await readBoard(page), "23415x768");
    assert.equal(await page.locator("img").count(), 0);
  }));

test("Enter on eight tiles says what is wrong, and Scramble clears that", () =>
  withPage("#23415x768", {}, async (page) => {
    for (const text of ["12345678", "1 2 3\n4 5 6\n7 8", "123455780"]) {
      await page.fill("#text", text);
      await page.press("#text", "Enter");
      await assertText(page, "text-error", /^Not complete yet\. Line \d, “.+”: .{5}/);
    }
    await clickButtons(page, "Set board", "Scramble");
    await assertText(page, "text-error", "");
    assert.equal(await page.getAttribute("#text", "aria-invalid"), "false");
  }));

test("only text that can be set, and has not been, is called not set", () =>
  withPage("#23415x768", {}, async (page) => {
    const status = page.getByText("Not set yet");
    for (const text of ["", "2831647", "283164755", "hello"]) {
      await page.fill("#text", text);
      assert.ok(await status.isHidden(), text);
    }
    await page.fill("#text", "283164705");
    await clickButtons(page, "Step");
    assert.ok(await status.isVisible());
    for (const name of ["Set board", "Swap 7 and 8", "Scramble"]) {
      await clickButtons(page, name);
      assert.ok(await status.isHidden(), name);
    }
  }));

for (const distance of [1, 31]) {
  test(`Scramble at ${distance}, where there are two boards, always gives the other`, () =>
    withPage("#12345678x", {}, async (page) => {
      await page.fill("#distance", String(distance));
      for (let round = 0; round < 16; round++) {
        const shown = await readBoard(page);
        await page.press("#distance", "Enter");
        assert.notEqual(await readBoard(page), shown);
      }
      await assertDistance(page, distance);
    }));
}

test("an unsolvable board says why, and offers the goals that it can reach before a swap", () =>
  withPage("", {}, async (page) => {
    const offers = () => page.locator("#offers button:visible").allTextContents();
    await page.fill("#text", "[[2,8,3],[1,6,4],[7,0,5]]");
    await clickButtons(page, "Set board");
    assert.ok(await page.getByText("pairs that are out of order").isVisible());
    assert.deepEqual(await offers(), ["Use the Snail goal", "Swap 7 and 8"]);
    await clickButtons(page, "Use the Snail goal");
    assert.equal(await readBoard(page), "2831647x5");
    await assertDistance(page, 5);

    await page.fill("#text", "23415x768");
    await clickButtons(page, "Set board");
    assert.deepEqual(await offers(), [
      "Use the Standard goal",
      "Use the Blank first goal",
      "Swap 7 and 8",
    ]);
    await clickButtons(page, "Swap 7 and 8");
    await assertText(page, "remaining", /from the goal/);
  }));

test("a goal of the player's own is shown, and goes into the link", () =>
  withPage("#23415x768", {}, async (page) => {
    await clickButtons(page, "Make the board the goal", "Scramble");
    assert.equal(await readGoal(page), "2 3 4 1 5 blank 7 6 8");
    assert.equal(await page.locator("#goals [aria-pressed=true]").count(), 0);
    assert.match(page.url(), /&goal=234150768$/);
  }));
