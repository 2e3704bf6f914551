import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { STANDARD_GOAL, load, loadFull } from "../eight.mjs";
import { permutations } from "./permutations.js";

const getModuleUrl = (name) => new URL(`../../../target/embed/${name}`, import.meta.url);
const readModule = (name) => readFileSync(getModuleUrl(name));
const small = await load(readModule("eight.wasm"));
const full = await loadFull(readModule("eight-full.wasm"));

const BOARD = [2, 3, 4, 1, 5, 0, 7, 6, 8];
const SNAIL = [1, 2, 3, 8, 0, 4, 7, 6, 5];

test("neither module imports anything", () => {
  for (const name of ["eight.wasm", "eight-full.wasm"]) {
    assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(readModule(name))), []);
  }
});

test("both modules give every board the same solution, which reaches the goal", () => {
  let solvable = 0;
  let moves = 0;
  for (const board of permutations([...STANDARD_GOAL])) {
    const solution = small.solve(board);
    assert.equal(full.solve(board), solution);
    if (solution === null) continue;
    solvable += 1;
    moves += solution.length;
    if (solution) assert.equal(small.solve(full.apply(board, solution[0])), solution.slice(1));
    else assert.deepEqual(board, STANDARD_GOAL);
  }
  // The sum of the true distances, so every solution is optimal.
  assert.deepEqual([solvable, moves], [181_440, 3_986_672]);
});

test("invalid tiles are rejected, even if they would be valid as bytes", () => {
  const wrongFirstTiles = [2, 9, 257, -255, 1.5, "1", null, NaN].map((tile) =>
    STANDARD_GOAL.with(0, tile),
  );
  for (const invalid of [...wrongFirstTiles, [], [...STANDARD_GOAL, 9], "123456780", null]) {
    for (const call of [
      () => small.solve(invalid),
      () => full.solve(invalid),
      () => full.solve(BOARD, invalid),
      () => full.hint(invalid),
      () => full.apply(invalid, "u"),
      () => full.moveOf(invalid, 1),
      () => full.movesAt(invalid, 1),
      () => full.scramble({ goal: invalid }),
    ]) {
      assert.throws(call, { name: "RangeError", message: /nine numbers/ });
    }
  }
  assert.equal(small.solve(Uint8Array.from(BOARD)), "ullddrurdllurdruldr");
});

test("other goals, hints and moves", () => {
  assert.equal(full.solve([2, 8, 3, 1, 0, 4, 7, 6, 5], SNAIL), "uldr");
  assert.equal(full.solve(STANDARD_GOAL, SNAIL), null);
  assert.deepEqual(
    [full.hint([1, 2, 3, 4, 0, 6, 7, 5, 8]), full.hint(STANDARD_GOAL), full.hint(SNAIL)],
    ["d", "", null],
  );
  assert.deepEqual([full.longest(), full.longest(SNAIL)], [31, 30]);
  assert.deepEqual(
    [4, 3, 260].map((tile) => full.moveOf(BOARD, tile)),
    ["u", null, null],
  );
  assert.equal(full.apply(BOARD, "r"), null);
  assert.throws(() => full.apply(BOARD, "up"), /one of u, d, l and r/);
});

test("a tile in line with the blank slides by one move or two", () => {
  const moves = BOARD.map((_, cell) => full.movesAt(BOARD, cell));
  assert.deepEqual(moves, [null, null, "u", "ll", "l", null, null, null, "d"]);
  for (const cell of [-1, 9, 2 ** 32 + 2, 2.5, "2", 2n, null, undefined]) {
    assert.throws(() => full.movesAt(BOARD, cell), /^RangeError: a cell is/);
  }
});

test("scrambles have the requested distance, and depend on the seed", () => {
  for (const distance of [0, 1, 15, 30]) {
    assert.equal(full.solve(full.scramble({ distance, goal: SNAIL }), SNAIL).length, distance);
  }
  assert.deepEqual(full.scramble({ seed: 1 }), full.scramble({ seed: 1n }));
  assert.notDeepEqual(full.scramble({ seed: 1 }), full.scramble({ seed: 2 }));
  const inRange = (_, seed) => full.solve(full.scramble({ distance: [10, 12], seed })).length;
  assert.deepEqual(new Set(Array.from({ length: 200 }, inRange)), new Set([10, 11, 12]));
  const badRanges = [[], [5], [1, 2, 3], [9, 8], [31, 40], [1, "5"], new Array(2)];
  for (const distance of [31, -1, 2.5, NaN, 2 ** 32 + 5, "5", 5n, null, ...badRanges]) {
    assert.throws(() => full.scramble({ distance, goal: SNAIL }), /from 0 to 30/);
  }
});

test("parsing reads any layout, or throws a readable error", () => {
  for (const text of ["23415x768", "[[2,3,4],[1,5,0],[7,6,8]]", "3\n2 3 4\n1 5 _\n7 6 8\n"]) {
    assert.deepEqual(full.parse(text), BOARD);
  }
  for (const text of ["", "123455780", "1 2 3 😀", "1 2 3 é", "1".repeat(60_000), "snail"]) {
    // No UTF-8 sequence is corrupted when the message is decoded.
    const message = /^[^\0\uff80-\uffff]{10,500}$/;
    assert.throws(() => full.parse(text), { name: "SyntaxError", message });
  }
  const long = `23415x768${" ".repeat(70_000)}1`;
  assert.throws(() => full.parse(long), { name: "SyntaxError", message: /too long/ });
});

test("a goal is a name or a board", () => {
  for (const text of ["snail", "Spiral", "1238x4765"])
    assert.deepEqual(full.parseGoal(text), SNAIL);
  assert.deepEqual(full.parseGoal("standard"), STANDARD_GOAL);
  assert.throws(() => full.parseGoal("slug"), SyntaxError);
});

test("parseSetup returns a start, a goal or both, and its errors have a line number", () => {
  assert.deepEqual(full.parseSetup("23415x768"), { start: BOARD, goal: undefined });
  assert.deepEqual(full.parseSetup("snail"), { start: undefined, goal: SNAIL });
  assert.deepEqual(full.parseSetup("Goal: snail\nStart: 23415x768"), { start: BOARD, goal: SNAIL });
  assert.throws(
    () => full.parseSetup(`Start: 23415x768${"\n".repeat(300)}Goal: 123455780`),
    ({ name, message, line, reason }) =>
      name === "SyntaxError" && line === 301 && message === `line 301: ${reason}`,
  );
});

test("no argument of the wrong type is ignored", () => {
  for (const goal of ["snail", SNAIL, 5, null, true]) {
    assert.throws(() => small.solve(BOARD, goal), /loadFull/);
  }
  for (const wrong of ["5", 5n, 5.5, NaN, null, true, [5], { tile: 5 }, new Map([[5, 5]])]) {
    assert.throws(() => full.moveOf(BOARD, wrong), /a tile is/);
    assert.throws(() => full.apply(BOARD, wrong), /a move is/);
    assert.throws(() => full.scramble(wrong), /options come in an object/);
    for (const method of ["solve", "hint"]) assert.throws(() => full[method](BOARD, wrong), /nine/);
    assert.throws(() => full.longest(wrong), /nine/);
  }
  assert.throws(() => full.scramble(5), /options come in an object/);
  assert.throws(() => full.apply(BOARD, ["u"]), /a move is/);
  for (const seed of ["", "5", 1.5, null, true, []]) {
    assert.throws(() => full.scramble({ seed }), /a seed is/);
  }
  for (const text of [123456780, BOARD, null, undefined]) {
    assert.throws(() => full.parse(text), /^TypeError: text must be a string/);
  }
});

test("every kind of source loads, and so does a promise of it", async () => {
  const [url, bytes] = [getModuleUrl("eight-full.wasm"), readModule("eight-full.wasm")];
  for (const source of [
    () => bytes,
    () => Uint8Array.from(bytes).buffer,
    () => new Response(bytes),
    () => new WebAssembly.Module(bytes),
    () => url,
    () => url.href,
    () => new URL(`data:application/wasm;base64,${bytes.toString("base64")}`),
  ]) {
    assert.equal((await load(source())).solve(BOARD).length, 19);
    assert.equal((await loadFull(Promise.resolve(source()))).longest(), 31);
  }
});

test("an invalid source gives a specific error", async () => {
  await assert.rejects(load(new Response("", { status: 404 })), /status 404/);
  await assert.rejects(load(getModuleUrl("absent.wasm")), /absent\.wasm/);
  await assert.rejects(loadFull(readModule("eight.wasm")), /not eight-full\.wasm/);
  for (const source of [undefined, null, 5, {}]) await assert.rejects(load(source), TypeError);
});
