// Each `js` block of the docs prints what its comments say, in node and in a Vite build in Chromium,
// and is strict TypeScript. Those of the small entry run under a strict content security policy.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { format } from "node:util";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { resolveInCheckout, project, runInProject, writeProjectFile } from "./project.js";

const removeWhitespace = (text) => text.replace(/\s/g, "");

const PAGES = ["README.md", "docs/javascript.md", "embed/npm/README.md"];
const examples = PAGES.flatMap((page) => {
  const blocks = [
    ...readFileSync(resolveInCheckout(page), "utf8").matchAll(/^```js\n(.*?)^```/gms),
  ];
  assert.ok(blocks.length > 0, `${page} has no example`);
  return blocks.map(([, code]) => code);
}).map((code, index) => {
  const prints = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, text]) => text);
  assert.ok(prints.length > 0, `this example does not say what it prints:\n${code}`);
  writeProjectFile(`example-${index}.js`, code);
  return { name: `example-${index}`, code, prints };
});

// One example uses these without the package.
for (const file of ["eight.mjs", "eight.wasm"]) {
  copyFileSync(resolveInCheckout(`target/embed/${file}`), join(project, file));
}

test("the examples run in node", () => {
  for (const { name, prints } of examples) {
    assert.equal(
      removeWhitespace(runInProject("node", `${name}.js`)),
      removeWhitespace(prints.join("")),
    );
  }
});

test("the examples run in a Vite build in a browser", async (t) => {
  const input = examples.map(({ name, code }) => {
    const allowed = code.includes('from "eight-tablebase/small"') ? "" : "'wasm-unsafe-eval'";
    return writeProjectFile(
      `${name}.html`,
      `<meta http-equiv="Content-Security-Policy" content="default-src 'self' ${allowed}">
      <script type="module" src="${name}.js"></script>`,
    );
  });
  const config = { root: project, configFile: false, logLevel: "warn" };
  await build({ ...config, build: { rolldownOptions: { input } } });
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  t.after(() => browser.close());

  for (const { name, prints } of examples) {
    const page = await browser.newPage();
    page.on("pageerror", (error) => t.diagnostic(error.stack));
    await page.addInitScript(
      "window.printed = []; console.log = (...values) => printed.push(values)",
    );
    await page.goto(`${server.resolvedUrls.local[0]}${name}.html`);
    await page.waitForFunction((count) => globalThis.printed.length >= count, prints.length);
    const printed = (await page.evaluate("printed")).map((values) => format(...values));
    assert.deepEqual(printed.map(removeWhitespace), prints.map(removeWhitespace));
  }
});

const tsc = (...args) =>
  runInProject(resolveInCheckout("embed/node_modules/.bin/tsc"), "--strict", "--noEmit", ...args);

test("the examples are strict TypeScript", () => {
  const typed = examples.filter(({ code }) => code.includes('from "eight-tablebase'));
  tsc(
    "--module",
    "nodenext",
    ...typed.map(({ name, code }) => writeProjectFile(`${name}.ts`, code)),
  );
});

test("the types are exact, for node and for bundlers, and need no other types", () => {
  copyFileSync(new URL("types.ts", import.meta.url), join(project, "types.ts"));
  for (const module of ["nodenext", "preserve"]) {
    tsc("--module", module, "--lib", "es2022", "types.ts");
  }
});

test("the small entry has types for CommonJS too", () => {
  const code = `import { solve } from "eight-tablebase/small";
    // @ts-expect-error An unsolvable board gives null.
    solve([]).length;`;
  tsc("--module", "node16", "--lib", "es2022", writeProjectFile("types.cts", code));
});
