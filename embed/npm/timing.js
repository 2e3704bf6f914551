// Times the npm package, from the directory that `embed/build npm` packs. With "small" before the mode,
// it times the small entry point.
import { drive } from "../wasm/driver.js";

const entry = process.argv[2] === "small" ? "small/index.js" : "index.js";
const packed = new URL(`../../target/embed/cargo/npm/npm/${entry}`, import.meta.url);

await drive(async () => {
  /** @type {typeof import("./index.js")} */
  const { solve } = await import(packed.href);
  // The main entry point loads its module at the first call.
  solve([1, 2, 3, 4, 5, 6, 7, 8, 0]);
  return solve;
});
