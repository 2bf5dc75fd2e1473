import { readdirSync, readFileSync } from "node:fs";
import { parseMillis } from "../src/time/duration.ts";
import { difference } from "./compare.js";

const folder = new URL("cases/", import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), "utf8");
export const parseLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Gives a function that says how a run differs from a recording, in words, or undefined if it does not. */
export function problemFinder(recording, differ) {
  const [{ compare, mentions }, ...expected] = parseLines(recording);
  return (jsonLines, failureMessage) => {
    if (compare !== "fails") return failureMessage ?? differ(compare, expected, parseLines(jsonLines));
    if (!new RegExp(mentions, "i").test(failureMessage ?? "")) return `expected /${mentions}/, got ${failureMessage}`;
  };
}

export const cases = readdirSync(folder)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => {
    const name = file.slice(0, -".ts".length);
    const recording = read(`${name}.jsonl`);
    const [{ args = [] }] = parseLines(recording);
    const failAt = args.filter((_, place) => args[place - 1] === "--fail-at").map(parseMillis);
    return { name, source: read(file), args, failAt, problemWith: problemFinder(recording, difference) };
  });
