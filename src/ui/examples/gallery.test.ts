import { describe, expect, test } from "vitest";
import { emitDeclarations } from "../../../scripts/vite/emit-declarations.ts";
import { findingsOf } from "../../explain/findings/findings.ts";
import { runSource, formatterOf } from "../../testing/run.ts";
import { typeErrors } from "../../testing/type-check.ts";
import { GALLERY } from "./gallery.ts";

const MINUTE = 60_000;

function rowsOf(files) {
  const [header, ...lines] = Object.values(files)[0].trim().split("\n");
  const names = header.split(",");
  return lines.map((line) =>
    Object.fromEntries(line.split(",").map((cell, column) => [names[column], /^\d+$/.test(cell) ? +cell : cell])),
  );
}

const groups = (rows, keyOf) =>
  [...new Set(rows.map(keyOf))].map((key) => [key, rows.filter((row) => keyOf(row) === key)]);
const floor = (time, size) => time - (time % size);
const clock = (time, length) => new Date(time).toISOString().slice(11, 11 + length);

/** What each sink should print, from the rows in order of event time. */
const EXPECTED = {
  hotItems(rows) {
    const views = rows.filter(({ action }) => action === "view");
    const ends = new Set(views.flatMap(({ ts }) => [5, 10].map((n) => floor(ts, 5 * MINUTE) + n * MINUTE)));
    const hot = [...ends].flatMap((end) => {
      const inside = views.filter(({ ts }) => ts >= end - 10 * MINUTE && ts < end);
      return groups(inside, ({ item }) => item)
        .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || a.localeCompare(b))
        .slice(0, 3)
        .map(([item, { length }], place) => ({ until: clock(end, 5), rank: place + 1, item, n: length }));
    });
    return { hot };
  },

  clickSessions(rows) {
    const visits = groups(rows, ({ user }) => user).flatMap(([user, clicks]) => {
      const runs = [];
      clicks.forEach((click, index) => {
        if (index === 0 || click.ts - clicks[index - 1].ts > 2 * MINUTE) runs.push([]);
        runs.at(-1).push(click);
      });
      return runs.map((run) => ({
        user,
        from: clock(run[0].ts, 8),
        seconds: (run.at(-1).ts - run[0].ts) / 1000,
        clicks: run.length,
        bought: run.some(({ page }) => page === "checkout"),
      }));
    });
    return { visits };
  },

  orderTimeouts(rows) {
    const sinks = { ship: [], cancel: [], refund: [] };
    for (const [order, [placed, paid]] of groups(rows, ({ order }) => order)) {
      const isInTime = paid && paid.ts - placed.ts <= 15 * MINUTE;
      sinks[isInTime ? "ship" : "cancel"].push(order);
      if (paid && !isInTime) sinks.refund.push(order);
    }
    return sinks;
  },

  loginFailures(rows) {
    const alarm = groups(rows, ({ user }) => user).flatMap(([user, logins]) => {
      let streak = 0;
      return logins.flatMap(({ result, ts }, index) => {
        streak = result === "failed" ? streak + 1 : 0;
        return streak >= 3 && ts - logins[index - 2].ts < MINUTE ? { user, at: clock(ts, 8) } : [];
      });
    });
    return { alarm };
  },

  topEarners(rows) {
    const top = groups(rows, ({ ts }) => clock(floor(ts, 60 * MINUTE), 5)).map(([hour, fares]) =>
      groups(fares, ({ driver }) => driver)
        .map(([driver, own]) => ({ hour, driver, cents: own.reduce((sum, { cents }) => sum + cents, 0) }))
        .reduce((best, total) => (total.cents > best.cents ? total : best)),
    );
    return { top };
  },

  backfill(rows) {
    const cars = groups(rows, ({ gate, ts }) => `${gate} ${floor(ts, 2 * MINUTE)}`).map(([, own]) => ({
      ...own[0],
      cars: own.reduce((sum, { cars }) => sum + cars, 0),
    }));
    return { cars };
  },
};

describe.each(GALLERY)("$id", ({ id, code, files }) => {
  const rows = rowsOf(files);
  const inOrder = rows.toSorted((a, b) => a.ts - b.ts);

  test("it prints what a plain computation gives, and something to every sink", async () => {
    const { failure, job, lines } = await runSource(code, { files, format: "jsonl" });
    expect(failure).toBeUndefined();
    const actual = lines
      .filter(({ kind }) => kind === "result")
      .map((line) => JSON.stringify([job.operators[line.operator].print.sinkName, JSON.parse(line.text)]));
    const sinks = Object.entries(EXPECTED[id](inOrder));
    const expected = sinks.flatMap(([sink, values]) => values.map((value) => JSON.stringify([sink, value])));
    expect(actual.sort()).toEqual(expected.sort());
    expect(sinks.filter(([, values]) => values.length === 0)).toEqual([]);
  });

  test("it raises no warning", async () => {
    const findings = findingsOf(await formatterOf(code, { files }));
    expect(findings.filter(({ level }) => level === "warning").map(({ title }) => title)).toEqual([]);
  });

  test("it has 60 to 200 rows with some disorder, and code that fits the editor", () => {
    expect(rows.length).toBeGreaterThanOrEqual(60);
    expect(rows.length).toBeLessThanOrEqual(200);
    expect(rows).not.toEqual(inOrder);
    expect(code.split("\n").filter((line) => line.length > 50)).toEqual([]);
  });
});

test("the gallery's code has no type errors", { timeout: 120_000 }, () => {
  const scripts = Object.fromEntries(GALLERY.map(({ id, code }) => [`${id}.ts`, code]));
  expect(typeErrors(scripts, emitDeclarations(process.cwd()).files)).toEqual([]);
});
