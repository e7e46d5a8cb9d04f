// For all the JavaScript in the project. build-aux/lint runs it from the top folder.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  { files: ["src/**"], languageOptions: { ecmaVersion: 2022 } },
  { files: ["src/**/anim-{art,phaser,pixi}.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
