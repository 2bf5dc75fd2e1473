import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { declarations } from "./scripts/vite/declarations.ts";
import { grammar } from "./scripts/vite/grammar.ts";

export default defineConfig({
  plugins: [grammar(), declarations()],
  resolve: { alias: { tidemark: fileURLToPath(new URL("src/index.ts", import.meta.url)) } },
  test: {
    include: ["{src,conformance,docs,flink,scripts}/**/*.test.{ts,tsx}"],
    // Some tests start the command line and its workers, which is slow on a busy machine.
    testTimeout: 30_000,
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: "100%",
    // Loading the engine anew for each file takes almost as long as the tests do.
    isolate: false,
    // Node cannot load its ES modules, whose imports have no extensions.
    server: { deps: { inline: ["sucrase"] } },
  },
});
