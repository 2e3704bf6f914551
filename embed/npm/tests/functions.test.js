import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { project, runInProject, writeProjectFile } from "./project.js";

const entry = writeProjectFile(
  "entry.js",
  'export * from "eight-tablebase"; export const resolve = (name) => import.meta.resolve(name);',
);
const { STANDARD_GOAL, apply, distance, hint, load, loadFull, parse, resolve, scramble, solve } =
  await import(pathToFileURL(entry));

const BOARD = [2, 3, 4, 1, 5, 0, 7, 6, 8];
const MOVES = "ullddrurdllurdruldr";
const SNAIL = [1, 2, 3, 8, 0, 4, 7, 6, 5];
const toRows = (tiles) => [0, 3, 6].map((index) => tiles.slice(index, index + 3));

test("a board is text, an array or rows", () => {
  const typed = Uint8Array.from(BOARD);
  for (const board of [
    "23415x768",
    "2 3 4\n1 5 0\n7 6 8",
    BOARD,
    toRows(BOARD),
    typed,
    toRows(typed),
  ]) {
    assert.deepEqual(
      [solve(board), distance(board), parse(board), apply(board, ""), apply(board, MOVES)],
      [MOVES, 19, BOARD, BOARD, STANDARD_GOAL],
    );
    assert.match(hint(board), /^u/);
  }
});

test("a goal is a name or a board", () => {
  for (const goal of ["snail", "spiral", "1238x4765", SNAIL, toRows(SNAIL)]) {
    const answers = [solve, distance, hint].map((query) => query("283104765", { goal }));
    assert.deepEqual(answers, ["uldr", 4, "u"]);
    assert.deepEqual(scramble({ goal, distance: 0 }), SNAIL);
  }
  assert.equal(solve("102345678", { goal: "blank-first" }), "l");
  assert.throws(() => solve(BOARD, { goal: "slug" }), /^SyntaxError: the goal is neither/);
});

test("text, rows and names go with a blank of the caller's", () => {
  assert.deepEqual(apply("1234567x8", "r", { blank: "_" }), STANDARD_GOAL.with(8, "_"));
  assert.deepEqual(scramble({ goal: "snail", blank: 9, distance: 0 }), SNAIL.with(4, 9));
  assert.deepEqual(parse(toRows(BOARD.with(5, null))), BOARD);
  const words = "one two six ten red tan sky sea ...".split(" ");
  assert.equal(
    hint(words.with(7, "...").with(8, "sea"), { goal: toRows(words), blank: "..." }),
    "r",
  );
  // Text cannot tell a tile 0 from its blank.
  assert.throws(() => solve("012345687", { goal: BOARD.toSorted(), blank: 8 }), RangeError);
});

test("a seed gives the board that loadFull gives, for any goal", async () => {
  const lowLevel = await loadFull(resolve("eight-tablebase/eight-full.wasm"));
  for (const goal of [STANDARD_GOAL, SNAIL, BOARD]) {
    const options = { goal, distance: 22, seed: 5 };
    assert.deepEqual(scramble(options), lowLevel.scramble(options));
  }
});

test("solved, unsolvable and illegal", () => {
  const answers = (board) => [solve, distance, hint].map((query) => query(board));
  assert.deepEqual(answers(STANDARD_GOAL), ["", 0, ""]);
  assert.deepEqual(answers(SNAIL), [null, null, null]);
  assert.deepEqual([apply(BOARD, "r"), apply(BOARD, "uud")], [null, null]);
});

test("scrambles respect their range and their seed", () => {
  const draw = (_, seed) => distance(scramble({ distance: [10, 12], seed }));
  assert.deepEqual(new Set(Array.from({ length: 200 }, draw)), new Set([10, 11, 12]));
  assert.deepEqual(scramble({ seed: 7 }), scramble({ seed: 7n }));
  assert.ok(distance(scramble()) > 0);
  assert.throws(() => scramble({ distance: 32 }), /from 0 to 31/);
});

test("every function rejects what is not a board", () => {
  const ragged = [[2, 3], [4, 1, 5, 0], BOARD.slice(6)];
  for (const call of [solve, distance, hint, parse, (board) => apply(board, "")]) {
    assert.throws(() => call("123455780"), SyntaxError);
    for (const invalid of [
      BOARD.with(0, 3),
      BOARD.map(String),
      ragged,
      [],
      234150768,
      null,
      undefined,
    ]) {
      assert.throws(() => call(invalid), { name: "RangeError", message: /nine numbers/ });
    }
  }
  assert.throws(() => solve(BOARD, { goal: null }), /nine numbers/);
});

test("no argument of the wrong type is ignored", () => {
  for (const wrong of ["snail", SNAIL, 5, null, { gaol: "snail" }]) {
    for (const query of [solve, distance, hint, (_, options) => scramble(options)]) {
      assert.throws(() => query(BOARD, wrong), /^TypeError: options come in an object/);
    }
  }
  for (const moves of [undefined, null, 5, ["u"]])
    assert.throws(() => apply(BOARD, moves), TypeError);
  assert.throws(() => apply(BOARD, "rx"), /a move must be/);
});

test("the loaders, its modules and the licences are in the package", async () => {
  assert.equal((await load(resolve("eight-tablebase/eight.wasm"))).solve(BOARD), MOVES);
  assert.equal((await loadFull(resolve("eight-tablebase/eight-full.wasm"))).longest(), 31);
  const files = readdirSync(`${project}/node_modules/eight-tablebase`);
  for (const file of ["LICENSE-APACHE", "LICENSE-MIT", "README.md"])
    assert.ok(files.includes(file));
  const notices = readFileSync(
    `${project}/node_modules/eight-tablebase/THIRD-PARTY-LICENSES`,
    "utf8",
  );
  assert.match(notices, /The Rust Project Contributors.*UNICODE LICENSE V3/s);
});

test("CommonJS can require it", () => {
  const script = writeProjectFile(
    "old.cjs",
    'console.log(require("eight-tablebase").solve("23415x768"))',
  );
  assert.equal(runInProject("node", script), `${MOVES}\n`);
});
