import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertDistance,
  assertText,
  clickButtons,
  getGoalButton,
  openPage,
  readBoard,
  reloadPage,
  stopClock,
  withPage,
} from "./browser.js";
import { PAGE_URL } from "./environment.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const SNAIL_PUZZLE = "#board=283164705&goal=123804765";

/** Loads each URL in a new document in one tab. */
const visitAll = (suffixes, check) =>
  withPage("", {}, async (page) => {
    for (const suffix of suffixes) {
      await openPage(page, suffix);
      await check(page, suffix).catch((cause) => assert.fail(`${suffix}: ${cause.message}`));
    }
  });

test("a link is read however it was written or mangled, and is normalised", () =>
  visitAll(
    [
      SNAIL_PUZZLE,
      "#goal=123804765&board=2+8+3+1+6+4+7+x+5",
      "#283164705&goal=123804765",
      "#board=283164705&goal=snail",
      "?goal=Spiral&board=283164705",
      "#board=283164705&goal=snail).",
      "#goal=123804765&283164705",
      "?board=283164705&goal=123804765",
      "?board=283164705&amp;Goal=123804765.",
      "?goal=123804765#283164705",
      "?board=123456780" + SNAIL_PUZZLE,
      "#?board=283164705&goal=123804765",
      "#board=283164705&amp;goal=123804765",
      "#board=283164705&amp;amp;goal=123804765",
      "#BOARD=283164705&Goal=123804765",
      "#board%3D283164705%26goal%3D123804765",
      "#board=[[2,8,3],[1,6,4],[7,0,5]]&goal=[1,2,3,8,0,4,7,6,5].",
      ...[".", ").", ",", "!", "...", "&", "&from=mail", "?from=mail"].map(
        (tail) => SNAIL_PUZZLE + tail,
      ),
    ],
    async (page) => {
      await assertText(page, "notice", "");
      await assertDistance(page, 5);
      assert.equal(page.url(), PAGE_URL + SNAIL_PUZZLE);
    },
  ));

test("a final full stop is the blank only where the board needs one", () =>
  visitAll(["#12345678.", "#12345678..", "#12345678x.", "?123456780."], async (page) => {
    await assertText(page, "notice", "");
    assert.equal(await readBoard(page), "12345678x");
  }));

test("the rest of a query stays in the link", () =>
  withPage("?file=7&board=23415x768&raw", {}, async (page) => {
    await assertText(page, "notice", "");
    assert.equal(page.url(), `${PAGE_URL}?file=7&raw#board=234150768`);
  }));

test("a link that changes is followed, and can be undone", () =>
  withPage("#12345678x", {}, async (page) => {
    await page.goto(`${PAGE_URL}#2 3 4 1 5 x 7 6 8`);
    await page.getByText("19 moves from").waitFor();
    await clickButtons(page, "Undo");
    assert.equal(await readBoard(page), "12345678x");
  }));

test("an invalid goal is named, and the board is kept", () =>
  visitAll(
    ["&goal=1238", "&goal=sna", `&goal=${MARKUP}`, "&gaol=123804765"].map(
      (tail) => `#23415x768${tail}`,
    ),
    async (page) => {
      await assertText(page, "notice", /^The link’s (goal “.*” is invalid: .|parameter “gaol”)/);
      await assertDistance(page, 19);
    },
  ));

test("every unknown parameter that contains a goal name is reported", () => {
  const cases = new Map([
    ["#board=23415x768&gaol=snail", ["gaol"]],
    ["#board=23415x768&target=snail.", ["target"]],
    ["?board=23415x768&target=Blank-first", ["target"]],
    ["?target=spiral#23415x768", ["target"]],
    ["#23415x768&gaol=snail&from=mail&target=123804765", ["gaol", "target"]],
  ]);
  return visitAll(cases.keys(), async (page, suffix) => {
    const warnings = cases
      .get(suffix)
      .map((name) => `The link’s parameter “${name}” was ignored: expected “board” or “goal”.`);
    await assertText(page, "notice", warnings.join(" "));
    await assertDistance(page, 19);
  });
});

test("a misspelt goal name lists the valid names", () =>
  withPage("#board=23415x768&goal=snai", {}, async (page) => {
    await assertText(page, "notice", /goal “snai” is invalid: .* standard, blank-first, snail\./);
  }));

test("a link that is truncated anywhere in its goal says so", () => {
  const tail = "&goal=1";
  const cuts = [2, 3, 4, 5, 6, 7].map((length) => tail.slice(0, length));
  const suffixes = [...cuts, "&go.", "&am", "%26goal%3"].map((cut) => `#board=23415x768${cut}`);
  return visitAll([...suffixes, "?board=23415x768&go"], async (page) => {
    await assertText(page, "notice", /^The link’s (goal|parameter) /);
    await assertDistance(page, 19);
  });
});

test("a broken link keeps its URL and its warning until the next action", () =>
  withPage("#board=1234", {}, async (page) => {
    await stopClock(page);
    for (const suffix of ["#board=1234", "#board=23415x768&goal"]) {
      await page.goto(PAGE_URL + suffix);
      await page.locator("#notice:not(:empty)").waitFor();
      await page.clock.runFor(60_000);
      await reloadPage(page);
      await assertText(page, "notice", /^The link’s /);
      assert.equal(page.url(), PAGE_URL + suffix);
      await clickButtons(page, "Step");
      await reloadPage(page);
      await assertText(page, "notice", "");
      await assertText(page, "made", "1 move made");
    }
  }));

test("an invalid board is named, and the goal is kept", () =>
  withPage("#board=1234&goal=123804765", {}, async (page) => {
    await assertText(page, "notice", /^The link’s board “1234” is invalid: ./);
    await assertDistance(page, 14);
    assert.equal(await getGoalButton(page, "Snail").getAttribute("aria-pressed"), "true");
  }));

test("an invalid link says why, stays text and leaves a board to play", () =>
  visitAll(
    [`#${MARKUP}`, "#%E0%A4%A", "#1234", "#a=b", "?board=1&goal=2", `#${"1".repeat(70_000)}`],
    async (page, suffix) => {
      await assertText(page, "notice", /^The link’s .{20,400}$/);
      if (suffix.includes(MARKUP)) await assertText(page, "notice", /<img src=x/);
      assert.equal(await page.locator("#notice *").count(), 0);
      await assertDistance(page, 14);
      await clickButtons(page, "Scramble");
      await assertText(page, "notice", "");
    },
  ));

test("the manual's links open at the distances that it gives", () => {
  const manual = readFileSync(new URL("../../../docs/page.md", import.meta.url), "utf8");
  const rows = [...manual.matchAll(/^\| `eight\.html(\S+)` \|.* (\d+) moves/gm)];
  const distances = new Map(rows.map(([, suffix, distance]) => [suffix, distance]));
  assert.ok(distances.size > 0);
  return visitAll(distances.keys(), (page, suffix) => assertDistance(page, distances.get(suffix)));
});
