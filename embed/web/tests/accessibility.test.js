import axe from "axe-core";
import assert from "node:assert/strict";
import { test } from "node:test";
import { getButton, getTile, withPage } from "./browser.js";

async function assertAccessible(page) {
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  assert.ok(await page.locator("html").evaluate((html) => html.scrollWidth <= html.clientWidth));
}

for (const colorScheme of ["light", "dark"]) {
  for (const width of [320, 1280]) {
    test(`axe finds no violation, and nothing overflows: ${colorScheme}, ${width} pixels wide`, () =>
      withPage("#8672543x1", { colorScheme, viewport: { width, height: 800 } }, async (page) => {
        await page.evaluate(axe.source);
        await page.click("#solution summary");
        await page.click("#licences summary");
        await page.fill("#text", "Goal: snail");
        await getButton(page, "Step").click();
        await getButton(page, "Hint").click();
        await assertAccessible(page);

        await page.fill("#text", "");
        for (const name of ["Make the board the goal", "Set board", "Arrange"]) {
          await getButton(page, name).click();
          await assertAccessible(page);
        }
        for (const number of [1, 2, 3]) await getTile(page, number).click();
        await assertAccessible(page);

        await getButton(page, "Done").click();
        await page.fill("#text", "123");
        assert.ok(await page.isVisible("#unsolvable"));
        await assertAccessible(page);
      }));
  }
}

test("a disabled button has the same focus ring as any other", () =>
  withPage("#1234x6758", {}, async (page) => {
    const getFocusRing = () =>
      page.locator(":focus").evaluate((element) => {
        const { outline, opacity } = globalThis.getComputedStyle(element);
        return { outline, opacity };
      });
    await getButton(page, "Hint").press("Enter");
    const expected = await getFocusRing();
    await page.keyboard.press("Shift+Tab");
    assert.ok(await page.isDisabled(":focus"));
    assert.deepEqual(await getFocusRing(), expected);
  }));

test("Tab reaches the cells in reading order, and each says what and where it is", () =>
  withPage("#1234x6758", {}, async (page) => {
    await getButton(page, "Copy link").focus();
    const names = [];
    for (let cell = 0; cell < 9; cell++) {
      await page.keyboard.press("Tab");
      names.push(await page.locator(":focus").getAttribute("aria-label"));
    }
    assert.deepEqual(
      [names[0], names[4], names[8]],
      ["tile 1, row 1, column 1, in place", "blank, row 2, column 2", "tile 8, row 3, column 3"],
    );
  }));

for (const colorScheme of ["light", "dark"]) {
  test(`in ${colorScheme} forced colours, tiles in place, hints and the goal stand out`, () =>
    withPage("#1234x6758", { colorScheme, forcedColors: "active" }, async (page) => {
      await getButton(page, "Hint").click();
      const getAppearance = (selector) =>
        page
          .locator(selector)
          .first()
          .evaluate((element) => {
            const { backgroundColor, borderStyle } = globalThis.getComputedStyle(element);
            return `${backgroundColor.match(/\d+/g).slice(0, 3)} ${borderStyle}`;
          });
      const tiles = [".placed", "[data-hint]", ".face:not(.placed, .blank, [data-hint])"];
      assert.equal(new Set(await Promise.all(tiles.map(getAppearance))).size, 3);
      assert.notEqual(
        await getAppearance("#goals [aria-pressed=true]"),
        await getAppearance("#goals [aria-pressed=false]"),
      );
    }));
}
