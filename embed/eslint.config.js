import js from "@eslint/js";
import globals from "globals";

const PORTABLE = ["wasm/eight.mjs", "npm/index.js", "npm/puzzle.js", "npm/small/*.js"];
const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { files: PORTABLE, languageOptions: { globals: globals["shared-node-browser"] } },
  {
    files: ["*.js", "*/*.js", "*/tests/*.js"],
    ignores: PORTABLE,
    languageOptions: { globals: globals.nodeBuiltin },
  },
  {
    files: ["web/src/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Users' text must stay text." })),
      ],
    },
  },
];
