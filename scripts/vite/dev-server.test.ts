import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";

// A package that is found later reloads the page, in the middle of a first paste of Java or a first export.
test("npm start finds the packages that only workers import, before the page asks for them", async () => {
  const cacheDir = mkdtempSync(join(tmpdir(), "tidemark-vite-"));
  const server = await createServer({
    configFile: "vite.config.ts",
    cacheDir,
    logLevel: "silent",
    server: { middlewareMode: true, ws: false, watch: null },
  });
  onTestFinished(async () => {
    await server.close();
    rmSync(cacheDir, { recursive: true, force: true });
  });
  const { depsOptimizer } = server.environments.client;
  await depsOptimizer.scanProcessing;
  expect(Object.keys(depsOptimizer.metadata.discovered)).toEqual(
    expect.arrayContaining(["web-tree-sitter", "sucrase", "typescript"]),
  );
});
