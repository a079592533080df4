import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import { supported } from "./browsers.js";

const plugins = { css, browsers: { rules: { supported } } };

const HARMLESS = [
  // Without these, a control keeps the browser's own colour, pointer, size or scroll bar.
  ...["accent-color", "cursor", "field-sizing", "resize", "scrollbar-width"],
  // Safari has no forced colours. Chrome lacked paint-order only for HTML text, not in SVG.
  ...["forced-color-adjust", "paint-order"],
];

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["static/**/*.js"],
    plugins,
    // The last edition whose syntax the oldest browsers all read.
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, ...globals.worker } },
    rules: { "browsers/supported": "error" },
  },
  {
    files: ["**/*.css"],
    plugins,
    language: "css/css",
    rules: { "browsers/supported": ["error", HARMLESS] },
  },
  // Tests run in Node and send functions to the browser.
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
