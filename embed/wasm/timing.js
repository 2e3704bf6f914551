// Times the wasm module through its wrapper.
import { readFileSync } from "node:fs";
import { drive } from "./driver.js";

await drive(async () => {
  const { load } = await import("./eight.mjs");
  const eight = await load(readFileSync(new URL("../../target/embed/eight.wasm", import.meta.url)));
  return (board) => eight.solve(board);
});
