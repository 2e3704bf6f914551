// The entry point that loader.js calls.

import { loadFull } from "../../wasm/eight.mjs";
import { connectControls } from "./controls.js";

/** @param {Response} wasm */
export const startPage = async (wasm) => connectControls(await loadFull(wasm));
