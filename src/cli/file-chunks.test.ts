import { appendFileSync, closeSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fileChunks } from "./file-chunks.ts";
import { openDataFile } from "./files.ts";

const TEXT = "ebb\n".repeat(40_000);
const textOf = (chunks) => Array.from(chunks(), (chunk) => Buffer.from(chunk).toString()).join("");

async function readOnce() {
  const folder = mkdtempSync(join(tmpdir(), "tidemark-chunks-"));
  const path = join(folder, "tides.log");
  writeFileSync(path, TEXT);
  const { file } = await openDataFile(path);
  onTestFinished(() => {
    closeSync(file.descriptor);
    rmSync(folder, { recursive: true });
  });
  const chunks = fileChunks(file);
  expect(textOf(chunks)).toBe(TEXT);
  return { path, chunks };
}

test("a log that grows is read as it was when it was opened", async () => {
  const { path, chunks } = await readOnce();
  appendFileSync(path, "flood\n");
  expect(textOf(chunks)).toBe(TEXT);
});

test.each([
  ["cut short", (path) => truncateSync(path, 100_000)],
  ["written over", (path) => writeFileSync(path, TEXT.replace(/ebb\n$/, "low\n"))],
])("a file that is %s between two passes is an error", async (_, change) => {
  const { path, chunks } = await readOnce();
  change(path);
  expect(() => textOf(chunks)).toThrow("tides.log was changed while it was being read.");
});
