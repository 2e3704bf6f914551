// Double clicks and taps. Each event has an explicit timestamp, so machine load has no effect.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertText,
  clickButtons,
  createTouchScreen,
  getButton,
  getCentre,
  getTile,
  assertDistance,
  pressKeys,
  openPage,
  readBoard,
  withPage,
} from "./browser.js";

const SCREENS = {
  mouse: { realClickTiming: true, viewport: { width: 1280, height: 800 } },
  finger: { realClickTiming: true, ...PHONE, viewport: { width: 375, height: 667 } },
};

/** Returns a function that clicks or taps a point. All its events have the current timestamp. */
async function createPresser(page, device) {
  const screen = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const touch = await createTouchScreen(page, () => timestamp);
  const mouse = (type, point, clickCount) =>
    screen.send("Input.dispatchMouseEvent", {
      type,
      ...point,
      timestamp,
      button: "left",
      clickCount,
    });
  return async (point, clickCount = 1) => {
    await (device === "mouse"
      ? mouse("mousePressed", point, clickCount)
      : touch("touchStart", point));
    await (device === "mouse" ? mouse("mouseReleased", point, clickCount) : touch("touchEnd"));
    await page.evaluate("new Promise(requestAnimationFrame)");
  };
}

/** Waits until the page accepts clicks on controls that have moved. */
const waitForGuardTimeout = (page) => page.waitForTimeout(600);

/** Everything that a click on a control could change. */
const getState = (page) => page.evaluate("[document.body.innerText, document.activeElement.id]");

const getButtonTextAt = (page, { x, y }) =>
  page.evaluate(`document.elementFromPoint(${x}, ${y}).closest("button")?.textContent`);

for (const [device, name, prepare] of [
  ["finger", "Done", (page) => getButton(page, "Arrange").press("Enter")],
  ["finger", "Set board", (page) => page.fill("#text", "8672543x1")],
  ["mouse", "Scramble", (page) => page.press("#solution summary", "Enter")],
]) {
  test(`a double press by ${device} on ${name} ignores the control that moves under it`, () =>
    withPage("#8672543x1", SCREENS[device], async (page) => {
      await getTile(page, 1).press("Enter");
      await prepare(page);
      await getButton(page, name).evaluate((control) =>
        control.scrollIntoView({ block: "center" }),
      );
      await waitForGuardTimeout(page);
      const point = await getCentre(getButton(page, name));
      const press = await createPresser(page, device);
      await press(point);
      const once = await getState(page);
      assert.notEqual(
        (await getButtonTextAt(page, point)) ?? name,
        name,
        "another button is there",
      );
      await press(point);
      assert.deepEqual(await getState(page), once);
    }));
}

for (const [device, screen] of Object.entries(SCREENS)) {
  test(`no kind of control takes a press by ${device} just after it has moved`, () =>
    withPage("#23415x768", screen, async (page) => {
      const point = await getCentre(getButton(page, "Hint"));
      for (const selector of [
        "#scramble",
        "#solution summary",
        "#text",
        "#distance",
        ".cell >> nth=2",
      ]) {
        const control = page.locator(selector);
        const press = await createPresser(page, device);
        await getButton(page, "Hint").press("Enter");
        const { x, y } = await getCentre(control);
        const translate = `${point.x - x}px ${point.y - y}px`;
        const style = { translate, position: "relative", zIndex: 9 };
        await control.evaluate((element, style) => Object.assign(element.style, style), style);
        const before = await getState(page);
        await press(point);
        assert.deepEqual(await getState(page), before, selector);

        await waitForGuardTimeout(page);
        await (
          await createPresser(page, device)
        )(point);
        assert.notDeepEqual(await getState(page), before, selector);
        await openPage(page, "#23415x768");
      }
    }));

  test(`quick presses by ${device} on controls that do not move all count`, () =>
    withPage("#23415x768", screen, async (page) => {
      const press = await createPresser(page, device);
      for (const name of ["Step", "Step", "Step", "Undo"])
        await press(await getCentre(getButton(page, name)));
      await press(await getCentre(getTile(page, 3)));
      await assertText(page, "made", "3 moves made");
    }));
}

for (const [device, screen] of Object.entries(SCREENS)) {
  /** Both clicks hit the control, even if the first one scrolls the page. */
  async function doubleClick(page, selector) {
    const control = page.locator(selector);
    await control.evaluate((element) =>
      Object.assign(element.style, { position: "fixed", top: "200px", left: "20px", zIndex: 9 }),
    );
    const press = await createPresser(page, device);
    for (const clickCount of [1, 2]) await press(await getCentre(control), clickCount);
  }

  test(`a double press by ${device} on Solve does not pause, and a later press does`, () =>
    withPage("#8672543x1", screen, async (page) => {
      // The solution must not advance, however slowly the test runs.
      await page.evaluate("void (setTimeout = () => 0)");
      await doubleClick(page, "#solve");
      await assertText(page, "solve-label", "Pause");
      await waitForGuardTimeout(page);
      const press = await createPresser(page, device);
      await press(await getCentre(page.locator("#solve")));
      await assertText(page, "message", "Paused.");
    }));

  test(`a double press by ${device} on Scramble, Arrange or Show acts once`, () =>
    withPage("#8672543x1", screen, async (page) => {
      await doubleClick(page, "#scramble");
      await assertDistance(page, 14);
      await pressKeys(page, "Control+z");
      await assertDistance(page, 31);

      await openPage(page, "#8672543x1");
      await doubleClick(page, "#arrange");
      await assertText(page, "remaining", "Arranging");

      await openPage(page, "#8672543x1");
      await doubleClick(page, "#solution summary");
      assert.ok(await page.isVisible("#moves"));
    }));
}

test("a tap straight after a quick swipe counts", () =>
  withPage("#8134x2765", SCREENS.finger, async (page) => {
    const [{ x, y }, undo] = [
      await getCentre(getTile(page, 4)),
      await getCentre(getButton(page, "Undo")),
    ];
    let seconds = Date.now() / 1000;
    const touch = await createTouchScreen(page, () => (seconds += 0.01));
    await touch("touchStart", { x, y });
    for (const across of [30, 60, 90, 120]) await touch("touchMove", { x: x + across, y });
    await touch("touchEnd");
    await touch("touchStart", undo);
    await touch("touchEnd");
    await page.getByText("Undid tile 4 right.").waitFor();
  }));

test("two taps that overlap both count, and a pinch slides nothing", () =>
  withPage("#1234x6758", PHONE, async (page) => {
    const touch = await createTouchScreen(page);
    const finger = async (number) => ({ id: number, ...(await getCentre(getTile(page, number))) });
    const [five, eight] = [await finger(5), await finger(8)];
    await touch("touchStart", five);
    await touch("touchStart", five, eight);
    await touch("touchEnd", five);
    await touch("touchEnd");
    await page.getByText("Solved in 2 moves").waitFor();

    await clickButtons(page, "Restart");
    const [four, six] = [await finger(4), await finger(6)];
    await touch("touchStart", four, six);
    await touch("touchMove", { ...four, x: four.x + 40 }, { ...six, x: six.x - 40 });
    await touch("touchEnd");
    await page.evaluate("new Promise(requestAnimationFrame)");
    assert.equal(await readBoard(page), "1234x6758");
  }));
