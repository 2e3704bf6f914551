// Opens the built page from disk in Chromium.

import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PAGE_URL, DISABLE_CLICK_TIMING, findBrowser } from "./environment.js";

const browser = await chromium.launch({ executablePath: findBrowser("CHROMIUM", "chromium") });
after(() => browser.close());

/** Runs `use` on the page, and fails if the page logs an error or requests any other resource. */
export async function withPage(suffix, { initScript, realClickTiming, ...options }, use) {
  const context = await browser.newContext({ offline: true, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  if (!realClickTiming) await page.addInitScript(DISABLE_CLICK_TIMING);
  if (initScript) await page.addInitScript(initScript);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) => request.url().startsWith(PAGE_URL) || errors.push(request.url()));
  await page.goto(PAGE_URL + suffix);
  await waitForPage(page);
  await use(page);
  await context.close();
  assert.deepEqual(errors, []);
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } };

export const waitForPage = (page) => page.locator("#remaining strong").waitFor();
export const getGoalButton = (page, name) => page.locator("#goals button", { hasText: name });
export const getFocusedId = (page) => page.evaluate("document.activeElement.id");
export const getButton = (page, name) => page.getByRole("button", { name, exact: true });
export const getTile = (page, number) => page.getByRole("button", { name: `tile ${number},` });

/** The tiles on the screen, such as "23415x768". */
export async function readBoard(page) {
  return (await page.locator(".cell").allTextContents()).map((text) => text || "x").join("");
}

export async function assertText(page, id, expected) {
  const text = await page.textContent(`#${id}`);
  (typeof expected === "string" ? assert.equal : assert.match)(text, expected);
}

export const assertDistance = (page, distance) =>
  assertText(page, "remaining", new RegExp(`^${distance} moves? from the goal$`));

export async function assertInView(page, selector) {
  const { width, height } = page.viewportSize();
  const box = await page.locator(selector).boundingBox();
  const overflow = Math.max(-box.x, -box.y, box.x + box.width - width, box.y + box.height - height);
  assert.ok(overflow < 1, `${selector} is ${overflow} pixels outside ${width}x${height}`);
}

export async function clickButtons(page, ...names) {
  for (const name of names) await getButton(page, name).click();
}

export async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Loads the URL in a new document. */
export async function openPage(page, suffix) {
  await page.goto("about:blank");
  await page.goto(PAGE_URL + suffix);
  await waitForPage(page);
}

export async function reloadPage(page) {
  await page.reload();
  await waitForPage(page);
}

/** From now on, the page's time passes only by `page.clock.runFor`. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  // The fake clock replaces `Event.timeStamp`.
  await page.evaluate(`void ${DISABLE_CLICK_TIMING}`);
}

/** Presses a Copy button, and returns what it copied. */
export async function clickCopyButton(page, name) {
  await clickButtons(page, name);
  await page.locator("#message", { hasText: "Copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function getCentre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Returns a function that sends a touch event with these points, timestamped by `clock` if given. */
export async function createTouchScreen(page, clock) {
  const screen = await page.context().newCDPSession(page);
  return (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: clock?.() });
}

/** Drags from the centre of `locator` by `deltaX` and `deltaY` pixels. */
export async function dragPointer(page, device, locator, deltaX, deltaY) {
  const { x, y } = await getCentre(locator);
  if (device === "mouse") {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + deltaX, y + deltaY, { steps: 4 });
    return page.mouse.up();
  }
  const touch = await createTouchScreen(page);
  await touch("touchStart", { x, y });
  for (const fraction of [0.5, 1])
    await touch("touchMove", { x: x + deltaX * fraction, y: y + deltaY * fraction });
  await touch("touchEnd");
  await page.evaluate("new Promise(requestAnimationFrame)");
}
