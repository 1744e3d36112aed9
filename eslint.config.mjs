import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["docs/_static/katex/"] },
  js.configs.recommended,
  {
    languageOptions: {
      ecmaVersion: 2023,
      sourceType: "script", // modules do not load from file://
      globals: { ...globals.browser, Notes: "readonly" },
    },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 100],
      "no-eval": "error",
      "no-implicit-globals": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Text from a link or a paste must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  { files: ["docs/_static/python/*"], languageOptions: { globals: { Cells: "readonly" } } },
  { files: ["**/*.mjs"], languageOptions: { sourceType: "module" } },
];
