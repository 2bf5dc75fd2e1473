import { readdirSync, readFileSync } from "node:fs";
import { parseLines, problemFinder } from "./cases.ts";
import { sqlDifference } from "./compare.js";

const folder = new URL("sql/", import.meta.url);

export const sqlCases = readdirSync(folder).map((name) => {
  const texts = readdirSync(new URL(name, folder)).map((file) => [
    file,
    readFileSync(new URL(`${name}/${file}`, folder), "utf8"),
  ]);
  const { "job.sql": source, "flink.out": recording, ...files } = Object.fromEntries(texts);
  const [head] = parseLines(recording);
  return { name, source, files, head, problemWith: problemFinder(recording, sqlDifference) };
});
