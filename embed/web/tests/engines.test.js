// The main use cases, in the engines of Firefox and Safari.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launchFirefox } from "./firefox.js";
import { PAGE_URL, DISABLE_CLICK_TIMING, waitUntil } from "./environment.js";
import { launchWebKit } from "./webkit.js";

const getTileSelector = (number) => `.cell[aria-label^="tile ${number},"]`;
const buildQuery = (selector) => `document.querySelector('${selector}')`;
const TILES = `[...document.querySelectorAll(".cell")].map((cell) => cell.textContent || "x").join("")`;

// WebKitGTK's window cannot be as narrow as a small phone.
for (const [engine, launch, minWidth] of [
  ["Firefox", launchFirefox, 320],
  ["WebKit", launchWebKit, 480],
]) {
  describe(engine, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser?.close());

    const expect = (expression, expected) =>
      waitUntil(async () => assert.deepEqual(await browser.evaluate(expression), expected));
    const expectText = (id, text) => expect(`${buildQuery(`#${id}`)}.textContent`, text);
    const getBounds = (selector) =>
      browser.evaluate(`${buildQuery(selector)}.getBoundingClientRect().toJSON()`);

    async function getTileCentre(number) {
      const { x, y, width, height } = await getBounds(getTileSelector(number));
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }

    async function typeKeys(keys) {
      for (const key of keys) await browser.press(key === "\n" ? "Enter" : key);
    }

    async function waitForPage() {
      await expect(`${buildQuery("#remaining strong")} !== null`, true);
      await browser.evaluate(`void ${DISABLE_CLICK_TIMING}`);
      await browser.evaluate(`void (errors = [], onerror = (error) => errors.push(error))`);
    }

    function testPage(name, suffix, use, [width, height] = [1366, 650]) {
      test(name, async () => {
        await browser.resetPage(width, height);
        await browser.goto(PAGE_URL + suffix);
        await expect("[innerWidth, innerHeight]", [width, height]);
        await waitForPage();
        await use();
        assert.deepEqual(await browser.evaluate("errors"), []);
      });
    }

    testPage(
      "a game by click, key and swipe survives a reload and Back",
      "#283104765&amp;goal=123804765.",
      async () => {
        for (const number of [6, 6, 8]) await browser.click(getTileSelector(number));
        await browser.reload();
        await waitForPage();
        await expectText("made", "3 moves made");
        await browser.press("ArrowRight");
        await browser.goto("about:blank");
        await browser.back();
        await waitForPage();
        await expectText("made", "4 moves made");
        const { x, y } = await getTileCentre(1);
        await browser.swipe({ x, y }, { x, y: y - 60 });
        await expectText("made", "5 moves made");
        await browser.click(getTileSelector(8));
        await expectText("message", "Solved in 6 moves; the fewest is 4.");
      },
    );

    testPage("a typed board is given a goal, solved, copied and shared", "", async () => {
      await browser.click("#text");
      await typeKeys("2 8 3\n1 6 4\n7 0\n");
      await expect(`${buildQuery("#text-error")}.textContent !== ""`, true);
      await typeKeys(["Backspace", ..." 5\n"]);
      await browser.click("#offers .primary:not([hidden])");
      await browser.click("#hint");
      await expectText("message", "Slide tile 6 down.");
      await browser.click("#solve");
      await expectText("message", "Solved in 5 moves, the fewest possible.");
      await browser.click("#solution summary");
      for (const [id, what, copied] of [
        ["copy-all", "the solution", "uuldr"],
        ["share", "a link to the starting board", `${PAGE_URL}#board=283164705&goal=123804765`],
      ]) {
        await browser.click(`#${id}`);
        await expectText("message", `Copied ${what}.`);
        await browser.click("#text");
        for (const key of "av") await browser.press("Control", key);
        await expect(`${buildQuery("#text")}.value`, copied);
      }
    });

    testPage(
      "a scramble by keyboard goes to the board, and can be undone",
      "?board=23415x768",
      async () => {
        await browser.evaluate(`${buildQuery("#distance")}.focus()`);
        await typeKeys(["End", "Enter", " "]);
        await expectText("remaining", "31 moves from the goal");
        await expect("document.activeElement.id", "board");
        await browser.press("Control", "z");
        await expect(TILES, "23415x768");
        await expect("location.href", `${PAGE_URL}#board=234150768`);
        await browser.evaluate("location.hash = '1234x6758'");
        await expect(TILES, "1234x6758");
      },
    );

    testPage("a start and a named goal are set together", "", async () => {
      await browser.click("#text");
      await typeKeys("start: 283164705");
      await browser.press("Shift", "Enter");
      await typeKeys("goal: snail\n");
      await expectText("remaining", "5 moves from the goal");
    });

    testPage(
      "labelled boards can be typed line by line, and a click selects the old text",
      "",
      async () => {
        await browser.click("#text");
        await typeKeys("start:\n283\n164\n705\ngoal:\n123\n804\n765\n");
        await expectText("remaining", "5 moves from the goal");
        await expect(
          `${buildQuery("#text")}.scrollHeight - ${buildQuery("#text")}.clientHeight`,
          0,
        );
        await browser.click("#text");
        await typeKeys("1");
        await expect(`${buildQuery("#text")}.value`, "1");
      },
    );

    testPage("a win focuses New game", "#1234567x8", async () => {
      await browser.press("ArrowLeft");
      await expect("document.activeElement.id", "new-game");
      await browser.press("Enter");
      await expect("[document.body.dataset.state, document.activeElement.id]", [
        "playing",
        "board",
      ]);
    });

    testPage("a drag swaps tiles while arranging", "#12345678x", async () => {
      await browser.click("#arrange");
      await browser.drag(await getTileCentre(1), await getTileCentre(2));
      await browser.click("#finish");
      await expect(TILES, "21345678x");
      await expectText("remaining", "Unsolvable");
    });

    for (const size of [
      [minWidth, 568],
      [750, 342],
      [844, 340],
      [1366, 650],
    ]) {
      testPage(
        `the board and its controls fit at ${size.join("x")}`,
        "#283164705",
        async () => {
          for (const selector of ["#remaining", "#board", "#transport", "#offers"]) {
            const { top, bottom } = await getBounds(selector);
            assert.ok(top >= 0 && bottom <= size[1], selector);
          }
          await browser.evaluate("scrollTo(0, 200)");
          const [table, cards] = [await getBounds("#table"), await getBounds(".cards")];
          assert.ok(table.right <= cards.left || table.bottom <= cards.top);
          await browser.evaluate(`${buildQuery("html")}.style.fontSize = "200%"`);
          await expect(`${buildQuery("html")}.scrollWidth - ${buildQuery("html")}.clientWidth`, 0);
        },
        size,
      );
    }
  });
}
