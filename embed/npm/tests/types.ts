import { apply, distance, hint, loadFull, parse, scramble, slide, solve } from "eight-tablebase";
import * as small from "eight-tablebase/small";
import type { Board } from "eight-tablebase";

const boards: Board[] = ["23415x768", new Uint8Array(9), [[1], [2], [3]], scramble({ seed: 1n })];
const moves: string | null = solve(boards[0], { goal: "snail" }) ?? hint(boards[1]);
const left: number | null = distance(scramble({ distance: [10, 15], goal: boards[2] }));
const after: number[] | null = apply(parse("23415x768"), "ul");
const longest: number = (await loadFull(new Uint8Array())).longest();
const named: number[] = scramble({ goal: "snail" });
const rows: number[] | null = slide([[1], [2], [3]], 1);
const answers: (string | null)[] = boards.map(solve);

const pieces = { goal: [..."abcdefgh_"], blank: "_" };
const letters: (string[] | null)[] = [
  slide(scramble(pieces), 4, pieces),
  apply(scramble(pieces), "u", pieces),
  small.apply(small.scramble(pieces), "u", pieces),
  small.slide(small.scramble({ ...pieces, distance: 5 }), 4, pieces),
];
const cells: (number[] | null)[] = [small.scramble(), new Uint8Array(9)].map(small.solveCells);

// @ts-expect-error The blank comes back as it was given.
const numbers: number[] = scramble({ blank: null });
// @ts-expect-error The small entry point takes no text.
small.solve("23415x768");
// @ts-expect-error Nor the name of a goal.
small.scramble({ goal: "snail" });
// @ts-expect-error A blank is an option.
small.solve([], 8);
// @ts-expect-error An unsolvable board gives null.
solve("23415x768").length;
// @ts-expect-error A goal is an option.
solve("23415x768", "snail");
// @ts-expect-error So is a distance.
scramble(5);
// @ts-expect-error A number is not a board.
distance(234150768);
// @ts-expect-error loadFull's solver takes no text.
(await loadFull(new Uint8Array())).solve("23415x768");
