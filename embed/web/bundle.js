// Writes the page to stdout as a single HTML file. Usage: node bundle.js WASM THIRD_PARTY_NOTICE

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * @param {string} path Absolute, or relative to this script.
 * @returns {string}
 */
const readText = (path) => readFileSync(resolve(import.meta.dirname, path), "utf8");

/**
 * @param {string} entryPoint A file name in src/.
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>}
 */
async function bundleSource(entryPoint, options) {
  const { outputFiles } = await build({
    entryPoints: [resolve(import.meta.dirname, "src", entryPoint)],
    bundle: true,
    minify: true,
    target: "es2022",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * A lower `memLevel` gives shorter blocks, which adapt better to alternating code and tables.
 * @param {string | Uint8Array} content
 * @returns {string}
 */
const compressToBase64 = (content) =>
  gzipSync(content, { level: 9, memLevel: 6 }).toString("base64");

/**
 * @param {string} text
 * @returns {string} A hash source for the content security policy.
 */
const hashSource = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * @param {string} path
 * @returns {string} The licence as HTML text, without indentation.
 */
const readLicence = (path) =>
  readText(path).trim().replace(/^ +/gm, "").replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const main = await bundleSource("main.js", { format: "iife", globalName: "program" });
const loader = await bundleSource("loader.js", { format: "esm" });
const loadingStyle = await bundleSource("loading.css");
const style = await bundleSource("style.css");

/** @type {Record<string, string>} */
const substitutions = {
  loader,
  loadingStyle,
  style: compressToBase64(style),
  main: compressToBase64(main),
  wasm: compressToBase64(readFileSync(process.argv[2])),
  // These stay uncompressed, so that they can be read without running the page.
  mitLicence: readLicence("../../LICENSE-MIT"),
  apacheLicence: readLicence("../../LICENSE-APACHE"),
  thirdPartyNotice: readLicence(resolve(process.argv[3])),
  // The policy allows only these scripts and styles, and no network requests.
  policy: [
    "default-src 'none'",
    `script-src ${hashSource(loader)} ${hashSource(main)} 'wasm-unsafe-eval'`,
    `style-src ${hashSource(loadingStyle)} ${hashSource(style)}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
};

const template = readText("src/index.html").replace(/^ +/gm, "");
process.stdout.write(template.replace(/\{\{(\w+)\}\}/g, (_, name) => substitutions[name]));
