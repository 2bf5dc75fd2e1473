import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { check, complete } from "../languages/java/editor-service.ts";
import { STARTER } from "../languages/java/starter.ts";
import { lineCount } from "../messages/file-lines.ts";
import { CodedError } from "../messages/message.ts";
import { compileJava } from "./script.ts";
import { tokenize } from "./syntax/tokens.ts";

/** A longer search takes `DAMAGE_RUNS=20000 DAMAGE_SEED=2`. */
const { DAMAGE_RUNS = 40, DAMAGE_SEED = 1 } = process.env;

const programs = [
  STARTER.code,
  ...["AwkwardNames", "RuntimeErrors"].map((name) =>
    readFileSync(new URL(`programs/${name}.java`, import.meta.url), "utf8"),
  ),
];

/** Putting a token of the same kind in another's place mostly gets past the parser, and so tries the later passes. */
function damaged(text, [how, at, other]) {
  const tokens = tokenize(text);
  const token = tokens[at % tokens.length];
  if (!token) return text;
  const alike = tokens.filter(({ kind }) => kind === token.kind);
  const [before, after] = [text.slice(0, token.start), text.slice(token.end)];
  if (how === "cut") return text.slice(0, token.start + (other % 3));
  if (how === "dropLine")
    return text
      .split("\n")
      .toSpliced(token.line - 1, 1)
      .join("\n");
  const middle = {
    drop: "",
    insert: `${tokens[other % tokens.length].text} ${token.text}`,
    stray: String.fromCharCode(other % 0x3100) + token.text,
    swap: alike[other % alike.length].text,
  }[how];
  return before + middle + after;
}

const ways = fc.constantFrom("cut", "dropLine", "drop", "insert", "stray", ...Array(10).fill("swap"));
const place = fc.noBias(fc.nat());
const damage = fc.array(fc.tuple(ways, place, place), { minLength: 1, maxLength: 2 });

test(
  "damaged Java compiles or gives a placed error, and the editor takes it",
  { timeout: DAMAGE_RUNS * 1000 },
  async () => {
    const outcomes = new Set();
    const property = fc.asyncProperty(fc.nat(programs.length - 1), damage, async (program, steps) => {
      const text = steps.reduce(damaged, programs[program]);
      const files = [{ name: "Job.java", text }];
      const error = await compileJava({ files, args: [] }, true).then(
        () => undefined,
        (thrown) => thrown,
      );
      if (error && !(error instanceof CodedError)) throw error;
      outcomes.add(error?.coded.code.split(".")[0]);
      const spans = [error, ...(await check(files, 0))].flatMap((each) => (each ? [each.span] : []));
      for (const { start, end, line } of spans) {
        expect([start <= end && end <= Math.max(text.length, 1), line]).toEqual([
          true,
          lineCount(text.slice(0, start)),
        ]);
      }
      await complete(files, 0, text.indexOf(".", steps[0][1] % (text.length + 1)) + 1);
    });
    await fc.assert(property, { numRuns: Number(DAMAGE_RUNS), seed: Number(DAMAGE_SEED) });
    expect([...outcomes]).toEqual(expect.arrayContaining([undefined, "javaSyntax", "javaCheck"]));
  },
);
