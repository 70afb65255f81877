import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig([
  globalIgnores(["target"]),
  { files: ["**/*.js"], extends: [js.configs.recommended], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.css"],
    language: "css/css",
    extends: [css.configs.recommended],
    rules: {
      // CSS variables are set in other files, and by the scripts.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      "css/use-baseline": [
        "error",
        // A browser that lacks these properties loses only a little polish.
        { available: 2023, allowProperties: ["accent-color", "hyphenate-limit-chars", "resize"] },
      ],
    },
  },
]);
