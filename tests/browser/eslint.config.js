import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["templates/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["desk/**"], languageOptions: { globals: globals.browser } },
  // A test's callbacks run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
