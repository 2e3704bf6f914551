// The behaviour that both entry points share: cells, moves and callers' values.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { importEntryPoint } from "./project.js";

const STANDARD = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const PICTURE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const BOARD = [2, 3, 4, 1, 5, 0, 7, 6, 8];
const objects = PICTURE.map((id) => ({ id }));

const CUSTOM_VALUE_OPTIONS = [
  { goal: PICTURE },
  { goal: PICTURE, blank: 8 },
  { goal: PICTURE, blank: 2 },
  { goal: PICTURE.with(8, null) },
  { goal: PICTURE.with(0, null), blank: 6 },
  { goal: STANDARD.with(8, 9), blank: 9 },
  { goal: [..."abcdefgh", ""], blank: "" },
  { goal: [false, true, 0, "0", 0n, "", Symbol(), [], undefined], blank: false },
  { goal: objects, blank: objects[6] },
  { goal: Int8Array.from(PICTURE.with(8, -1)), blank: -1 },
];

const entries = {
  main: await importEntryPoint("eight-tablebase"),
  small: await importEntryPoint("eight-tablebase/small"),
};

for (const [entry, functions] of Object.entries(entries)) {
  const { apply, distance, scramble, slide, solve, solveCells } = functions;
  describe(entry, () => {
    test("a solution in cells", () => {
      assert.deepEqual(solveCells([0, 1, 2, 3, 4, 5, 6, 8, 7], { goal: PICTURE, blank: 8 }), [8]);
      assert.deepEqual(solveCells([0, 1, 3, 4, 2, 5, 7, 8, 6]), [1, 4, 5, 8]);
      assert.deepEqual([STANDARD, [2, 1, 3, 4, 5, 6, 7, 8, 0]].map(solveCells), [[], null]);
    });

    test("a tile slides if it is in line with the blank, and pushes the one between", () => {
      for (const blank of PICTURE) {
        const board = Object.freeze(PICTURE.with(0, blank).with(blank, 0));
        for (const cell of PICTURE) {
          const inLine =
            (cell % 3 === blank % 3) !== (Math.floor(cell / 3) === Math.floor(blank / 3));
          const between = [2, 6].includes(Math.abs(cell - blank)) ? (cell + blank) / 2 : blank;
          const slid = () =>
            board.with(blank, board[between]).with(between, board[cell]).with(cell, 0);
          assert.deepEqual(slide(board, cell), inLine ? slid() : null);
        }
      }
    });

    test("apply moves the blank from every cell, and returns null at an edge", () => {
      const offsets = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] };
      for (const blank of PICTURE) {
        const board = Object.freeze(PICTURE.with(0, blank).with(blank, 0));
        for (const [move, [rowOffset, columnOffset]] of Object.entries(offsets)) {
          const row = Math.floor(blank / 3) + rowOffset;
          const column = (blank % 3) + columnOffset;
          const cell = 3 * row + column;
          const isLegal = row >= 0 && row < 3 && column >= 0 && column < 3;
          const expected = isLegal ? board.with(blank, board[cell]).with(cell, 0) : null;
          assert.deepEqual(apply(board, move), expected);
        }
      }
    });

    test("apply takes any number of moves, and rejects other values", () => {
      assert.deepEqual(apply(BOARD, ""), BOARD);
      assert.deepEqual(apply(BOARD, "ud".repeat(100)), BOARD);
      assert.equal(apply(BOARD, "uud"), null);
      assert.throws(() => apply(BOARD, ["u"]), /^TypeError: moves must be a string/);
      assert.throws(() => apply(BOARD, "rU"), /^RangeError: a move must be/);
    });

    test("a game in the caller's values ends at the caller's goal", () => {
      for (const options of CUSTOM_VALUE_OPTIONS) {
        for (let moves = 0; moves <= 31; moves++) {
          const board = scramble({ ...options, distance: moves, seed: moves });
          const cells = solveCells(board, options);
          assert.deepEqual([cells.length, distance(board, options)], [moves, moves]);
          const end = cells.reduce((now, cell) => slide(now, cell, options), board);
          assert.deepEqual(end, [...options.goal]);
          assert.deepEqual(apply(board, solve(board, options), options), end);
        }
      }
    });

    test("null is the blank, and comes back as null", () => {
      const board = [1, 2, 3, 4, 5, 6, 7, null, 8];
      const solved = STANDARD.with(8, null);
      assert.deepEqual([solve(board), slide(board, 8)], ["r", solved]);
      assert.equal(solve(board.with(7, 0), { goal: solved }), "r");
      assert.equal(solve([0, 1, 2, 3, 4, 5, 6, null, 7], { goal: PICTURE, blank: 8 }), "r");
      assert.deepEqual(scramble({ blank: null, distance: 0 }), solved);
    });

    test("the functions of one board can be mapped", () => {
      const boards = [BOARD, STANDARD];
      assert.deepEqual(boards.map(solve), ["ullddrurdllurdruldr", ""]);
      assert.deepEqual(boards.map(distance), [19, 0]);
      // This 8 may be meant as the blank, so it is not ignored.
      assert.throws(() => solve(PICTURE, 8), /^TypeError: options come in an object/);
    });

    test("a board must hold the values of its goal", () => {
      const wrongTiles = [3, 9, 258, "2", null, undefined, NaN].map((tile) => BOARD.with(0, tile));
      for (const board of [...wrongTiles, [...BOARD, 9], new Array(9), null, undefined]) {
        for (const call of [solve, solveCells, (board) => slide(board, 4)]) {
          assert.throws(() => call(board), /^RangeError: a board must be/);
        }
      }
      assert.throws(() => solve(BOARD, { blank: 9 }), /^RangeError: a board must be/);
    });

    test("a goal must be nine different values, and one of them the blank", () => {
      for (const options of [
        { goal: PICTURE, blank: 9 },
        { goal: PICTURE, blank: "8" },
        { goal: PICTURE.with(8, undefined), blank: 8 },
        { goal: PICTURE.with(1, 0) },
        { goal: PICTURE.with(1, 2) },
        { goal: PICTURE.with(1, NaN) },
        { goal: [..."abcdefghi"] },
        { goal: [...PICTURE, 9] },
        { goal: null },
        { blank: 8 },
      ]) {
        assert.throws(() => solve(PICTURE, options), /^RangeError: a goal must be/);
        assert.throws(() => scramble(options), /^RangeError: a goal must be/);
      }
    });

    test("a wrong cell, option, seed or distance is rejected", () => {
      for (const cell of [-1, 9, 1.5, "4", undefined]) {
        assert.throws(() => slide(BOARD, cell), /^RangeError: a cell is/);
      }
      assert.throws(() => slide(BOARD, 4, { blnak: 0 }), /^TypeError: options come/);
      assert.throws(() => scramble(5), /^TypeError: options come/);
      assert.throws(() => scramble({ seed: "5" }), /^TypeError: a seed is/);
      for (const distance of [32, -1, 2.5, [9, 8]]) {
        assert.throws(() => scramble({ distance }), /^RangeError: .* from 0 to 31/);
      }
    });
  });
}
