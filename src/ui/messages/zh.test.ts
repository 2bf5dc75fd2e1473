import fc from "fast-check";
import { expect, test } from "vitest";
import { cases } from "../../../conformance/cases.ts";
import { findings as enFindings } from "../../explain/en-findings.ts";
import { findingsOf } from "../../explain/findings/findings.ts";
import { reasonFor } from "../../explain/reasons.ts";
import { sql as enSqlReasons } from "../../explain/sql/en.ts";
import { plainText } from "../../messages/sentence.ts";
import { Formatter } from "../../explain/formatter.ts";
import { flawsOf, HAN, unmarkedLines } from "../../testing/chinese.ts";
import { runSource } from "../../testing/run.ts";
import { Trace } from "../../trace/trace.ts";
import * as enBytes from "./en-bytes.ts";
import * as enData from "./en-data.ts";
import * as enCodeFiles from "./en-code-files.ts";
import { connecting as enConnecting } from "./en-connectors.ts";
import { delays as enDelays } from "./en-delays.ts";
import { flinkExport as enExport } from "./en-export.ts";
import { dashboard as enDashboard } from "./en-graph.ts";
import { journey as enJourney } from "./en-journey.ts";
import { lessons as enLessons } from "./en-lesson.ts";
import { pauses as enPauses } from "./en-pauses.ts";
import { shrinking as enShrinking } from "./en-shrink.ts";
import { sql as enSql } from "./en-sql.ts";
import { sqlTimeline as enSqlTimeline } from "./en-sql-timeline.ts";
import { en } from "./en.ts";
import * as zhBytes from "./zh-bytes.ts";
import * as zhData from "./zh-data.ts";
import * as zhCodeFiles from "./zh-code-files.ts";
import { connecting as zhConnecting } from "./zh-connectors.ts";
import { delays as zhDelays } from "./zh-delays.ts";
import { flinkExport as zhExport } from "./zh-export.ts";
import { dashboard as zhDashboard } from "./zh-graph.ts";
import { journey as zhJourney } from "./zh-journey.ts";
import { lessons as zhLessons } from "./zh-lesson.ts";
import { pauses as zhPauses } from "./zh-pauses.ts";
import { shrinking as zhShrinking } from "./zh-shrink.ts";
import { sql as zhSql } from "./zh-sql.ts";
import { sqlTimeline as zhSqlTimeline } from "./zh-sql-timeline.ts";
import { zh } from "./zh.ts";

/** What Chinese engineers leave in English. */
const KEPT =
  /\b(Tidemark|SQL|watermark|key group|key|worker|sink|Interval Join|JSON Lines|JSON|PNG|ISO|UTF|POJO|Tuple|Row|Left|Right|KiB|varint|null|hashCode|Long\.MAX_VALUE)\b/gi;
const isEnglish = (said) => !HAN.test(said) && /[a-z]{3}/i.test(said.replace(KEPT, ""));

const FIXES =
  "bound lateness idleness offset wholeRecord wait noIdleness reverse perRecord pace keepOpen zone stateTtl windowBounds checkpoints alignment".split(
    " ",
  );
const REASONS = ["mixedTypes", "mixedFields", "undefined", "null", "noFlinkType"];
/** For the functions that take more than numbers, text and lists. */
const ARGUMENTS = {
  "state.load": ["windows", "records", "timers"].map((what) => [what, 1]),
  "details.fix": FIXES.map((kind) => [{ kind, millis: 5000, aggregation: "max", zone: "UTC" }]),
  "explain.sql.findings.lostTime": [["ts", ["原因。"], ["后果。"]]],
  "dashboard.facts.line": [["12"]],
  "bytes.fallback": REASONS.flatMap((reason) => ["", "a"].map((path) => [path, reason, ["A", "B"]])),
  "bytes.roles.elementTag": [[0], [1], [2], [4]],
  "bytes.roles.rowMask": [[{ kind: "+I", nulls: [] }], [{ kind: "+I", nulls: ["a", "b"] }]],
  "bytes.roles.ordinal": [[{ ordinal: 1, constant: "A" }]],
  "bytes.roles.byteLength": [[{ length: 2, bias: 0 }], [{ length: 2, bias: 4 }]],
  "bytes.roles.pointer": [[{ offset: 8 }], [{ offset: 8, size: 9 }]],
  "explain.findings.parts.needs": [[], ["a"], ["a", "b"], ["a", "b", "c"]].flatMap((inputs) =>
    ["9 s", undefined].map((event) => ["w", event, "8 s", inputs]),
  ),
};
const ANY = fc.constantFrom(0, 1, 2, 1234, "x", ["x", "y"]);

function format(message) {
  if (typeof message === "string") return [message];
  return Array.isArray(message) ? [plainText(message)] : [message.title, plainText(message.body)];
}

/** Each part of a message, as its English and its Chinese. */
function paired(english, chinese) {
  return format(chinese).map((said, part) => [String(format(english)[part]), said]);
}

/** What a function says, for those arguments with which the English makes sense. */
function sayings(path, english, chinese) {
  const tuples = ARGUMENTS[path] ?? fc.sample(fc.tuple(...Array(english.length).fill(ANY)), { numRuns: 200, seed: 1 });
  return tuples.flatMap((tuple) => {
    try {
      if (!ARGUMENTS[path] && /undefined|NaN|^$/.test(format(english(...tuple)).join(""))) return [];
    } catch {
      return [];
    }
    return paired(english(...tuple), chinese(...tuple));
  });
}

function* walk(english, chinese, path) {
  const isSentence = Array.isArray(english) && path.startsWith("explain.");
  if (typeof chinese !== typeof english) yield [path, []];
  else if (typeof english === "function") yield [path, sayings(path, english, chinese)];
  else if (typeof english === "string" || isSentence) yield [path, paired(english, chinese)];
  else for (const key of Object.keys(english)) yield* walk(english[key], chinese[key], path ? `${path}.${key}` : key);
}

test("every message is there, in Chinese and well spaced, and tells lines from rows", () => {
  // Comments have a test of their own.
  const { commented: _, ...messages } = en;
  const problems = [
    ...walk(messages, zh, ""),
    ...walk(enFindings, zh.explain.findings, "explain.findings"),
    ...walk(enSqlReasons, zh.explain.sql, "explain.sql"),
    ...walk(enSql, zhSql, "sql"),
    ...walk(enSqlTimeline, zhSqlTimeline, "sqlTimeline"),
    ...walk(enBytes, zhBytes, ""),
    ...walk(enData, zhData, ""),
    ...walk(enCodeFiles, zhCodeFiles, "codeFiles"),
    ...walk(enExport, zhExport, "export"),
    ...walk(enConnecting, zhConnecting, "connecting"),
    ...walk(enDashboard, zhDashboard, "dashboard"),
    ...walk(enDelays, zhDelays, "delays"),
    ...walk(enShrinking, zhShrinking, "shrinking"),
    ...walk(enJourney, zhJourney, "journey"),
    ...walk(enLessons, zhLessons, "lessons"),
    ...walk(enPauses, zhPauses, "pauses"),
  ].flatMap(([path, all]) => {
    if (all.length === 0) return `${path} is missing`;
    const flaws = all.flatMap(([english, said]) =>
      [...flawsOf(said), ...unmarkedLines(english, said), ...(isEnglish(said) ? ["no Chinese"] : [])].map(
        (flaw) => `${path} has ${flaw}: ${said}`,
      ),
    );
    return flaws.slice(0, 1);
  });
  expect(problems).toEqual([]);
});

test("every reason and finding of every conformance case is a Chinese sentence", { timeout: 120_000 }, async () => {
  const said = new Set<string>();
  for (const { source } of cases) {
    const { failure, job, logs, stop } = await runSource(source, { trace: true });
    if (failure) continue;
    const trace = new Trace(job, logs, stop);
    const formatter = new Formatter(trace, "auto", zh.explain);
    for (const { body } of findingsOf(formatter)) said.add(plainText(body));
    for (const { id } of job.operators) {
      const { arrivals, emissions, windows, timers, watermarks } = trace.history(id);
      for (const item of [arrivals, emissions, windows, timers, watermarks[0].steps].flatMap((list) => [...list]))
        for (const moment of [item.moment, trace.moments.last])
          for (const sentence of reasonFor(formatter, item, moment).sentences) said.add(plainText(sentence));
    }
  }
  expect(said.size).toBeGreaterThan(500);
  expect([...said].filter((each) => !each.endsWith("。") || flawsOf(each).length > 0)).toEqual([]);
});
