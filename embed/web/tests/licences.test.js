import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { withPage } from "./browser.js";

const normaliseWhitespace = (text) => text.trim().replace(/\s+/g, " ");

test("the footer shows the full licences, and the notice for Rust's core", () =>
  withPage("", {}, async (page) => {
    await page.click("#licences summary");
    const text = normaliseWhitespace(await page.innerText("#licences"));
    assert.match(text, /Copyright The Rust Project Contributors/);
    for (const path of ["LICENSE-MIT", "LICENSE-APACHE", "embed/dist/unicode-notice.txt"]) {
      const licence = readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
      assert.ok(text.includes(normaliseWhitespace(licence)), path);
    }
  }));
