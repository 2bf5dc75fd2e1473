import { defineConfig } from "vite";
import { declarations } from "../scripts/vite/declarations.ts";
import { grammar } from "../scripts/vite/grammar.ts";
import { ENGINE_OUTPUT } from "../scripts/vite/iife.ts";

export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  plugins: [grammar(), declarations()],
  // Node cannot load its ES modules, whose imports have no extensions.
  ssr: { noExternal: ["sucrase"] },
  build: {
    ssr: "flink/main.ts",
    sourcemap: true,
    rolldownOptions: { checks: { bundlerTimings: false }, output: ENGINE_OUTPUT },
  },
});
