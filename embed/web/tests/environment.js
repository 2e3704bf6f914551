import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";

export const PAGE_URL = new URL("../../../target/embed/eight.html", import.meta.url).href;

/** A script that sets every event's timestamp to infinity, so that no two form a double click. */
export const DISABLE_CLICK_TIMING = `Object.defineProperty(Event.prototype, "timeStamp", { value: Infinity })`;

/** The browser that this environment variable names, or else the one on PATH. */
export const findBrowser = (variable, program) =>
  process.env[variable] ?? execFileSync("which", [program], { encoding: "utf8" }).trim();

/** Retries `check` until it stops throwing, and returns its result. */
export async function waitUntil(check) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(20);
    }
  }
}
