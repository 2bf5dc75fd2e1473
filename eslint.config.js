import { builtinModules } from "node:module";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import reactHooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";
import { codedErrors } from "./scripts/eslint/coded-errors.js";
import { folderOrder } from "./scripts/eslint/folder-order.js";

/** These run alike in every thread, and a run must depend on nothing but its code and data. */
const pureFolders = [
  "messages",
  "types",
  "binary",
  "formats",
  "time",
  "functions",
  "windowing",
  "api",
  "trace",
  "engine",
  "jdk",
  "sql",
].map((name) => `src/${name}`);

const pageFolders = [
  // These have no components. A tab's whole logic runs on them, so it is tested without a browser.
  ...["styles", "platform", "sandbox", "messages", "examples", "store", "session"],
  ...["page", "naming.ts", "components"],
  ...["editor", "timeline", "details", "bytes", "graph", "export", "connectors", "intake", "input", "output"],
  ...["course", "sharing", "workspaces", "shell", "main.tsx"],
];

/** Each layer imports only from those before it. Folders of equal standing are ordered too, which rules out cycles. */
const layers = [
  ...pureFolders.map((folder) => [folder]),
  ["src/runtime", "src/library.ts", "src/table-library.ts", "src/index.ts"],
  ["src/java", "src/java-library.ts"],
  ...[["src/explain"]],
  ...[["src/connectors"], ["src/export"], ["src/workspace"], ["src/intake"]],
  ...[["src/languages"], ["src/runner"], ["src/lessons"]],
  ...[["src/testing"], ["src/cli"], ["workers"]],
  ...pageFolders.map((name) => [`src/ui/${name}`]),
];

const tests = ["**/*.test.{ts,tsx}"];
const pipelines = ["conformance/cases/**", "flink/{cases,replay}/**", "src/ui/examples/pipelines/**"];
const useTheVirtualClock = "This reads the wall clock. Take the time from the run's own clock.";

export default defineConfig(
  globalIgnores(["dist", "test-results", "playwright-report", "flink/target"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.js"],
    languageOptions: {
      globals: { console: "readonly", performance: "readonly", process: "readonly", URL: "readonly" },
    },
  },
  {
    files: ["src/ui/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ["{src,workers}/**/*.{ts,tsx}"],
    ignores: [...tests, ...pipelines, "**/*.d.ts"],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { tidemark: { rules: { "coded-errors": codedErrors, "folder-order": folderOrder } } },
    rules: {
      "tidemark/coded-errors": "error",
      "tidemark/folder-order": ["error", layers],
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/no-floating-promises": "error",
    },
  },
  {
    files: ["src/ui/**/*.{ts,tsx}"],
    ignores: [...tests, ...pipelines, "**/*.d.ts"],
    rules: { "tidemark/coded-errors": ["error", { allowWorded: true }] },
  },
  {
    // Their errors are for the command line, for programs and for a lesson's or a library's author, and never reach the page.
    files: [
      "src/{cli,testing}/**/*.ts",
      "src/runtime/in-thread.ts",
      "src/lessons/{lesson,lesson-file}.ts",
      "src/java/runtime/{declare,signature}.ts",
    ],
    ignores: ["src/cli/bridge.ts"],
    rules: { "tidemark/coded-errors": "off" },
  },
  {
    files: [...pureFolders, "src/java"].map((folder) => `${folder}/**/*.ts`),
    ignores: tests,
    languageOptions: { parserOptions: { lib: ["es2023"] }, globals: { structuredClone: "readonly" } },
    rules: {
      // With only the language's own globals declared, this refuses those of the DOM and of Node.
      "no-undef": ["error", { typeof: true }],
      "no-restricted-globals": ["error", "globalThis"],
      "no-restricted-imports": ["error", { paths: builtinModules, patterns: ["node:*"] }],
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now", message: useTheVirtualClock },
        { object: "DateTime", property: "now", message: useTheVirtualClock },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: useTheVirtualClock },
        { selector: "CallExpression[callee.name='Date']", message: useTheVirtualClock },
      ],
    },
  },
  {
    files: ["src/{formats,binary,jdk,sql,java}/**/*.ts"],
    languageOptions: { globals: { TextDecoder: "readonly", TextEncoder: "readonly" } },
  },
  {
    // Pipelines spell out Flink's signatures in full, whether or not they use every part.
    files: pipelines.map((folder) => `${folder}/*.ts`),
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
);
