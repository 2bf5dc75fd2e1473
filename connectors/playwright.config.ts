import { defineConfig } from "@playwright/test";
import shared from "../playwright.config.ts";

export default defineConfig({
  ...shared,
  testDir: ".",
  outputDir: "../test-results/connectors",
  globalSetup: "./start-servers.ts",
  // The page is served by `tidemark serve`, with its bridge.
  webServer: undefined,
  fullyParallel: true,
  // The workers spend much of their time waiting for a server.
  workers: 3,
  projects: [
    { name: "running", testIgnore: "stopping.spec.ts" },
    { name: "stopping", testMatch: "stopping.spec.ts", dependencies: ["running"] },
  ],
});
