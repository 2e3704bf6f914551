// What the timing drivers in JavaScript share. The protocol is in bench/src/driver.rs.
import { readFileSync } from "node:fs";

/**
 * @param {() => Promise<(board: number[]) => string | null>} load Gives a solver that is ready.
 * @returns {Promise<void>}
 */
export async function drive(load) {
  const bytes = readFileSync(0);
  const boards = Array.from({ length: bytes.length / 9 }, (_, at) => [
    ...bytes.subarray(9 * at, 9 * at + 9),
  ]);

  const start = process.hrtime.bigint();
  const solve = await load();
  const loaded = process.hrtime.bigint();
  const answers = boards.map((board) => solve(board));
  const time = process.argv.at(-1) === "import" ? loaded - start : process.hrtime.bigint() - loaded;
  console.log([time, ...answers].join("\n"));
}
