// A user's project, outside the checkout, with the tarball installed.

import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const resolveInCheckout = (path) =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const project = realpathSync(mkdtempSync(join(tmpdir(), "eight-npm-")));
after(() => rmSync(project, { recursive: true }));

export function writeProjectFile(name, text) {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

export const runInProject = (program, ...args) =>
  execFileSync(program, args, { cwd: project, encoding: "utf8" });

/** Imports an entry point of the package, as the project's own code would. */
export function importEntryPoint(entry) {
  const file = writeProjectFile(`${entry.replace("/", "-")}.js`, `export * from "${entry}";`);
  return import(pathToFileURL(file));
}

writeProjectFile("package.json", '{ "type": "module" }');
runInProject("npm", "install", "--offline", "--no-audit", "--no-fund", process.env.TARBALL);
