// Drives Firefox for engines.test.js. Playwright drives only its own build of it, so Puppeteer does.

import puppeteer from "puppeteer-core";
import { findBrowser } from "./environment.js";

export async function launchFirefox() {
  const executablePath = findBrowser("FIREFOX", "firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  let page;
  return {
    async resetPage(width, height) {
      await page?.close();
      page = await browser.newPage();
      await page.setViewport({ width, height });
    },
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    back: () => page.evaluate("history.back()"),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    async swipe(from, to) {
      await page.touchscreen.touchStart(from.x, from.y);
      await page.touchscreen.touchMove(to.x, to.y);
      await page.touchscreen.touchEnd();
    },
    close: () => browser.close(),
  };
}
