import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { flawsOf, HAN, unmarkedLines } from "../testing/chinese.ts";
import { isPortable, translate } from "./message.ts";
import { translations } from "./zh/translations.ts";

const modules = import.meta.glob("./en/*.ts", { eager: true });

/** Arguments that suit a parameter. Each place has its own, so that a wording cannot leave one out unnoticed. */
function samplesOf(type, place) {
  if (ts.isUnionTypeNode(type)) return type.types.flatMap((each) => samplesOf(each, place));
  if (ts.isLiteralTypeNode(type)) return [JSON.parse(type.getText())];
  const samples = {
    // A problem is another message, and so ends in a full stop.
    string: [type.parent.name?.text === "problem" ? `X${place}。` : `X${place}`],
    number: [1, 70 + place],
    boolean: [true, false],
    undefined: [undefined],
    "string[]": [[`X${place}`], [`X${place}`, `Y${place}`]],
    "number[]": [[70 + place], [70 + place, 80 + place]],
  }[type.getText().replace("readonly ", "")];
  if (!samples) throw new Error(`This test has no samples of ${type.getText()}.`);
  return samples;
}

/** Every wording of every catalog, with all combinations of its samples. Types are gone at run time, so it reads the source. */
function wordingsIn(path) {
  const text = readFileSync(new URL(path, import.meta.url), "utf8");
  const declarations = ts
    .createSourceFile(path, text, ts.ScriptTarget.Latest, true)
    .statements.flatMap((statement) => statement.declarationList?.declarations ?? [])
    .filter(({ initializer }) => initializer.expression?.text === "defineMessages");
  return declarations.flatMap(({ name: catalog, initializer }) =>
    initializer.arguments[1].properties.map(({ name, initializer: { parameters } }) => {
      const tuples = parameters.reduce(
        (heads, { type }, place) => heads.flatMap((head) => samplesOf(type, place).map((sample) => [...head, sample])),
        [[]],
      );
      const messages = tuples.map((args) => modules[path][catalog.text][name.text](...args));
      return { code: messages[0].code, reference: `${catalog.text}.${name.text}`, messages };
    }),
  );
}

const wordings = Object.keys(modules).flatMap(wordingsIn);

test("each code has one English wording and one Chinese", () => {
  const translated = Object.entries(translations).flatMap(([catalog, all]) =>
    Object.keys(all).map((name) => `${catalog}.${name}`),
  );
  expect(wordings.map(({ code }) => code).sort()).toEqual(translated.sort());
  expect(wordings.length).toBeGreaterThan(300);
});

test("every message is in Chinese, is well spaced, tells lines from rows, and keeps its arguments", () => {
  const problems = wordings.flatMap(({ code, messages }) =>
    messages.flatMap((message) => {
      const chinese = translate(message, translations);
      const lost = (message.text.match(/\b([XY]\d|[78]\d)\b/g) ?? []).filter((sample) => !chinese.includes(sample));
      // Some only join other messages, and Chinese engineers leave a watermark in English.
      const isEnglish = /[a-z]{3}/.test(chinese) && !HAN.test(chinese) && chinese !== "watermark";
      const flaws = [
        ...flawsOf(chinese),
        ...unmarkedLines(message.text, chinese),
        ...lost.map((sample) => `no ${sample}`),
        ...(isEnglish ? ["no Chinese"] : []),
      ];
      return flaws.map((flaw) => `${code} has ${flaw}: ${chinese}`);
    }),
  );
  expect(problems).toEqual([]);
});

test("every message can be posted", () => {
  expect(wordings.filter(({ messages }) => !messages.every(isPortable))).toEqual([]);
});

test("every message is used", () => {
  const source = readdirSync("src", { recursive: true })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => readFileSync(`src/${path}`, "utf8"))
    .join("\n");
  const used = new Set(source.match(/\b\w+Messages\.\w+|"\w+"/g));
  // A check is given the name of its quantity.
  const isUsed = (reference) => used.has(reference.replace(/^quantityMessages\.(\w+)/, '"$1"'));
  expect(wordings.map(({ reference }) => reference).filter((reference) => !isUsed(reference))).toEqual([]);
});
