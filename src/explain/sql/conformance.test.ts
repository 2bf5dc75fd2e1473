import { beforeAll, expect, test } from "vitest";
import { sqlCases } from "../../../conformance/sql-cases.ts";
import { plainText } from "../../messages/sentence.ts";
import { flawsOf } from "../../testing/chinese.ts";
import { runSql } from "../../testing/sql.ts";
import { descendantsOf } from "../../trace/lineage.ts";
import { Trace } from "../../trace/trace.ts";
import { accountOf, balanceOf, totalsOf } from "../balance.ts";
import { findingsOf } from "../findings/findings.ts";
import { Formatter } from "../formatter.ts";
import { reasonFor } from "../reasons.ts";
import { zh } from "../zh.ts";

const TELLING = ["window", "intervalJoin", "process"];
const traces = new Map();

beforeAll(async () => {
  for (const { name, source, files } of sqlCases.filter(({ name }) => !name.startsWith("refuses"))) {
    const { failure, job, logs, stop } = await runSql(source, { files, trace: true, workers: 1 });
    if (failure) throw new Error(`${name}: ${failure.message}`);
    traces.set(name, new Trace(job, logs, stop));
  }
}, 120_000);

function* histories() {
  for (const [name, trace] of traces)
    for (const { id } of trace.job.operators) yield { name, trace, history: trace.history(id) };
}

test("the balance has every row once, halfway and at the end, and nothing waits once the input has ended", () => {
  for (const { name, trace, history } of histories()) {
    for (const moment of [trace.moments.last >> 1, trace.moments.last]) {
      const listed = Object.entries(balanceOf(history, moment)).flatMap(([account, rows]) =>
        rows.map(({ row }) => [row, account]),
      );
      const oneByOne = history.arrivals
        .filter((row) => row.moment <= moment)
        .map((row) => [row.row, accountOf(history, row, moment)]);
      expect(listed.sort(([a], [b]) => a - b).join(), name).toBe(oneByOne.join());
      const totals = totalsOf(history, moment);
      expect(
        Object.values(totals).reduce((sum, count) => sum + count),
        name,
      ).toBe(oneByOne.length);
      if (history.endedAt <= moment) expect(totals.waiting, name).toBe(0);
    }
  }
});

test("a row is in results just if its lineage leads to one", () => {
  const wrong = [];
  for (const { name, trace, history } of histories()) {
    const { kind, table } = history.operator;
    if (!TELLING.includes(kind)) continue;
    for (const row of history.arrivals) {
      const account = accountOf(history, row, trace.moments.last);
      // A row that leaves its group's result as it was is still part of later ones.
      if (account === "unchanged" && table.operator === "GroupAggregate") continue;
      const isInResult = [...descendantsOf(trace, row)].some((item) => item.table === history.emissions);
      if (isInResult !== (account === "inResults"))
        wrong.push(`${name}: ${table.operator} row ${row.row} is ${account}`);
    }
  }
  expect(wrong).toEqual([]);
});

function everythingSaid(words) {
  const [said, seen] = [new Set(), new Set()];
  for (const [name, trace] of traces) {
    const formatter = new Formatter(trace, "auto", words);
    for (const { body } of findingsOf(formatter)) said.add(plainText(body));
    for (const { id, kind, table } of name.startsWith("random") ? [] : trace.job.operators) {
      // Many cases have the same operators over the same rows.
      const likeness = [table.operator, TELLING.includes(kind) ? table.summary : kind, trace.staysOpen].join();
      if (seen.has(likeness)) continue;
      seen.add(likeness);
      const { arrivals, emissions, windows, timers, watermarks } = trace.history(id);
      for (const item of [arrivals, emissions, windows, timers, watermarks[0].steps].flatMap((list) => [...list])) {
        for (const moment of [item.moment, trace.moments.last]) {
          const { sentences } = reasonFor(formatter, item, moment);
          said.add(
            sentences.length > 0 ? sentences.map(plainText).join(formatter.words.marks.betweenSentences) : "undefined",
          );
        }
      }
    }
  }
  expect(said.size).toBeGreaterThan(500);
  return [...said];
}

test("everything has a reason, and nothing is said in the terms of the DataStream API", () => {
  const foreign =
    /undefined|NaN|(?<!no )side output|evictor|trigger|the function|generator|strategy|fromSource|− 1 ms|\d{13}/i;
  expect(everythingSaid().filter((each) => foreign.test(each))).toEqual([]);
});

test("all of that is said in Chinese too", () => {
  // Rows and conditions are quoted as they are.
  const ownWords = (sentence) => sentence.replace(/[+-][IUD]\[[^\]…]*[\]…]/g, "x");
  expect(everythingSaid(zh).filter((each) => !each.endsWith("。") || flawsOf(ownWords(each)).length > 0)).toEqual([]);
});

test("a warning is raised only where a case falls into its pitfall", () => {
  const raised = {};
  for (const [name, trace] of traces)
    for (const { kind, level } of findingsOf(new Formatter(trace)))
      if (level === "warning" && kind !== "lateRows" && !name.startsWith("random")) (raised[kind] ??= []).push(name);
  expect(raised).toEqual({
    emptyPartition: ["partition-empty"],
    loneWindowBound: ["tumble-start-only"],
    missedPartner: [
      ...["full", "left", "open", "then-window"].map((name) => `interval-join-${name}`),
      ...["temporal-join", "temporal-join-view"],
    ],
    partlyCounted: ["hop", "old-hop"],
    quietVersions: ["temporal-join-quiet-side"],
    sessionSplit: ["old-session", "session"],
    spareSubtask: ["parallel-reader-without-partition"],
  });
});
