// The small entry point against the main one, and in environments where the main one cannot run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { permutations } from "../../wasm/tests/permutations.js";
import { resolveInCheckout, importEntryPoint, runInProject, writeProjectFile } from "./project.js";

const main = await importEntryPoint("eight-tablebase");
const small = await importEntryPoint("eight-tablebase/small");

const TILES = [0, 5, 2, 8, 1, 7, 3, 6, 4];
const createGoalWithBlankAt = (cell) => TILES.with(0, TILES[cell]).with(cell, 0);

test("every board has the solution that the main entry point gives", () => {
  for (const board of permutations(TILES)) assert.equal(small.solve(board), main.solve(board));
});

test("solutions are shortest for a goal with its blank in any corner", () => {
  for (const goal of [0, 2, 6, 8].map(createGoalWithBlankAt)) {
    for (let seed = 0; seed < 2000; seed++) {
      const board = main.scramble({ goal, seed });
      const moves = small.solve(board, { goal });
      assert.equal(moves.length, main.distance(board, { goal }));
      assert.deepEqual(main.apply(board, moves), goal);
      const swapped = board.map((tile) => [0, 2, 1][tile] ?? tile);
      assert.equal(small.solve(swapped, { goal }), null);
    }
  }
});

test("a seed gives the main entry point's board for the standard goal", () => {
  const distances = [undefined, [10, 20], ...Array(32).keys()];
  for (const seed of [0, 1, -1, 2 ** 31, 2 ** 53 - 1, 2n ** 63n + 5n, 2n ** 70n + 1n]) {
    for (const distance of distances) {
      assert.deepEqual(small.scramble({ distance, seed }), main.scramble({ distance, seed }));
    }
  }
});

test("other goals, and text, get an error that names the main entry point", () => {
  const expectedError = /^RangeError: .* use the main entry point, "eight-tablebase"/;
  for (const goal of [...[1, 3, 4, 5, 7].map(createGoalWithBlankAt), "snail", "12345678x"]) {
    assert.throws(() => small.solve(TILES, { goal }), expectedError);
    assert.throws(() => small.scramble({ goal }), expectedError);
  }
  assert.throws(() => small.solveCells("23415x768"), expectedError);
});

const REQUIRED = 'require("eight-tablebase/small").solve([1, 2, 3, 4, 0, 6, 7, 5, 8])';

test("CommonJS can require it, with no WebAssembly and no eval", () => {
  const script = writeProjectFile(
    "small.cjs",
    `delete globalThis.WebAssembly; console.log(${REQUIRED});`,
  );
  const flags = ["--no-experimental-require-module", "--disallow-code-generation-from-strings"];
  assert.equal(runInProject("node", ...flags, script), "dr\n");
});

test("Jest loads it with no configuration", () => {
  writeProjectFile("jest.test.js", `test("solves", () => expect(${REQUIRED}).toBe("dr"));`);
  const report = runInProject(
    resolveInCheckout("embed/node_modules/.bin/jest"),
    "--json",
    "--no-cache",
  );
  assert.equal(JSON.parse(report).numPassedTests, 1);
});
