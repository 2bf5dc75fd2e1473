import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { packProject } from "./packed-project.ts";

const files = {
  "data/fits.csv": "潮\n".repeat(200),
  "data/long.csv": "潮\n".repeat(201),
  "data/wide.txt": "x".repeat(50_000),
  "src/TideJob.java": "//\n".repeat(500),
};
const { previews, zip } = packProject({ name: "tide", files, jobPath: "src/TideJob.java", refusals: [], notes: [] });

test("the job comes first and whole, and long or wide data is cut short", () => {
  expect(previews.map(({ path, size, text, isCutShort }) => [path, size, text.length, isCutShort])).toEqual([
    ["src/TideJob.java", 1500, 1500, false],
    ["data/fits.csv", 800, 399, false],
    ["data/long.csv", 804, 399, true],
    ["data/wide.txt", 50_000, 40_000, true],
  ]);
});

test("the zip has every file whole, in one folder", async () => {
  const entries = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())));
  expect(new Map(entries.map(([path, bytes]) => [path, strFromU8(bytes)]))).toEqual(
    new Map(Object.entries(files).map(([path, text]) => [`tide/${path}`, text])),
  );
});
