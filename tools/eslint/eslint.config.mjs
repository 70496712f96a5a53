import js from "@eslint/js";

// All that the phones' page may use of a browser. It comes over plain HTTP, so whatever needs a
// secure context would work on the loopback and fail on a phone.
const BROWSER = [
  "AbortController", "clearTimeout", "document", "fetch", "history", "localStorage", "location",
  "setInterval", "setTimeout", "window",
];
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: {
      // What an iPad that stopped at iOS 12 can read.
      ecmaVersion: 2018,
      globals: Object.fromEntries(BROWSER.map((name) => [name, "readonly"])),
    },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-len": ["error", 100],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Names must stay text." })),
      ],
      "no-shadow": "error",
      "no-unused-vars": ["error", { caughtErrors: "none" }],
      "prefer-const": "error",
    },
  },
];
