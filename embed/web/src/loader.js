// Decompresses the styles, the script and the wasm module that bundle.js embedded, and starts them.

import { createElement, getById } from "./dom.js";

/**
 * @param {string} id The element that contains gzipped data in base 64.
 * @returns {Response}
 */
function decompressAsset(id) {
  const compressed = new Blob([Uint8Array.fromBase64(getById(id).textContent)]);
  return new Response(compressed.stream().pipeThrough(new DecompressionStream("gzip")));
}

try {
  document.head.append(createElement("style", {}, await decompressAsset("style").text()));
  // The script runs synchronously, and bundle.js assigns its exports to the global `program`.
  document.head.append(createElement("script", {}, await decompressAsset("main").text()));
  /** @type {typeof import("./main.js")} */
  const { startPage } = Reflect.get(window, "program");
  await startPage(decompressAsset("wasm"));
} catch (error) {
  getById("notice").textContent =
    `The solver could not start. It requires a current browser with WebAssembly. (${error})`;
}
