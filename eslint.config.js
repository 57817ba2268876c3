import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// The pages must run in iOS 14.0 and Chrome 80: package.json's browserslist. eslint-plugin-compat
// can't see a method of a value, or all of the language's own library, so those are listed here.
const message = "iOS 14.0 or Chrome 80 lacks it.";
const words = (text) => text.trim().split(/\s+/);
const NEW_METHODS = words(`
  at findLast findLastIndex toReversed toSorted toSpliced with replaceAll isWellFormed toWellFormed
  union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom
  replaceChildren requestSubmit checkVisibility showPicker showPopover hidePopover togglePopover
  startViewTransition adoptedStyleSheets inert submitter randomUUID throwIfAborted`);
const NEW_STATICS = words(`
  Object.hasOwn Object.groupBy Map.groupBy Array.fromAsync Promise.any Promise.try Promise.withResolvers
  AbortSignal.abort AbortSignal.any AbortSignal.timeout URL.canParse URL.parse Response.json RegExp.escape
  Intl.DisplayNames Intl.DurationFormat Intl.ListFormat Intl.Segmenter`);
const NEW_GLOBALS = words(`
  structuredClone reportError requestIdleCallback AggregateError WeakRef FinalizationRegistry Iterator`);
const NEW_SYNTAX = {
  "Literal[regex.pattern=/\\(\\?<[=!]/]": "lookbehind",
  "CallExpression[callee.property.name='addEventListener'] > ObjectExpression > Property[key.name='signal']":
    "a listener's signal",
};

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { files: ["web/**/*.js", "tests/browser/**", "benches/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "benches/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["web/**/*.js"],
    languageOptions: { ecmaVersion: 2020 },
    plugins: { compat },
    // These three are used only behind feature tests.
    settings: { lintAllEsApis: true, polyfills: ["BroadcastChannel", "navigator.locks", "navigator.wakeLock"] },
    rules: {
      "compat/compat": "error",
      "no-restricted-globals": ["error", ...NEW_GLOBALS.map((name) => ({ name, message }))],
      "no-restricted-properties": [
        "error",
        ...NEW_METHODS.map((property) => ({ property, message })),
        ...NEW_STATICS.map((name) => name.split(".")).map(([object, property]) => ({ object, property, message })),
        ...NEW_GLOBALS.map((property) => ({ object: "window", property, message })),
      ],
      "no-restricted-syntax": [
        "error",
        ...Object.entries(NEW_SYNTAX).map(([selector, name]) => ({ selector, message: `No ${name}: ${message}` })),
      ],
    },
  },
  {
    files: ["web/common/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    // ES5 can't leave out the name of a caught error.
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
];
