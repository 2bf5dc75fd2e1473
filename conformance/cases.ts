import { readdirSync, readFileSync } from "node:fs";
import { difference } from "./compare.js";

const folder = new URL("cases/", import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), "utf8");
const parseLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const cases = readdirSync(folder)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => {
    const name = file.slice(0, -".ts".length);
    const [{ compare, mentions }, ...expected] = parseLines(read(`${name}.jsonl`));
    return {
      name,
      source: read(file),
      /** How a run differs from Flink's, in words, or undefined if it does not. */
      problemWith(jsonLines, failureMessage) {
        if (compare !== "fails") return failureMessage ?? difference(compare, expected, parseLines(jsonLines));
        if (!new RegExp(mentions, "i").test(failureMessage ?? ""))
          return `expected /${mentions}/, got ${failureMessage}`;
      },
    };
  });
