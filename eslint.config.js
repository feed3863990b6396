import css from "@eslint/css";
import js from "@eslint/js";
import baseline from "eslint-plugin-baseline-js";
import globals from "globals";

// What every major browser had by the end of this year. The README names their versions.
const available = 2024;

export default [
  {
    files: ["**/*.js"],
    plugins: { baseline },
    languageOptions: { globals: { ...globals.browser, htmx: "readonly" } },
    rules: {
      ...js.configs.recommended.rules,
      "no-restricted-syntax": [
        "error",
        {
          selector: "TemplateLiteral TemplateLiteral",
          message: "The server's minifier, rjsmin, would drop the spaces of a nested template.",
        },
      ],
      "baseline/use-baseline": [
        "error",
        {
          available,
          includeWebApis: { preset: "auto" },
          includeJsBuiltins: { preset: "auto" },
          ignoreFeatures: ["share", "vibration"], // used only where they are there
        },
      ],
    },
  },
  {
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": [
        "error",
        {
          available,
          // A browser that lacks one of these loses only a nicety. Safari needs -webkit-user-select.
          allowProperties: [
            ...["accent-color", "anchor-name", "forced-color-adjust", "overscroll-behavior"],
            ...["position-anchor", "user-select"],
          ],
          allowPropertyValues: { "content-visibility": ["auto"], "font-family": ["ui-monospace"] },
          allowFunctions: ["fit-content"], // as a grid track, which all have
        },
      ],
    },
  },
];
