import { describe, expect, test } from "vitest";
import { emitDeclarations } from "../../../scripts/vite/emit-declarations.ts";
import { findingsOf } from "../../explain/findings/findings.ts";
import { Formatter } from "../../explain/formatter.ts";
import { Changelog } from "../../runner/changelog.ts";
import { contentsOf, tracedRun } from "../../testing/runner.ts";
import { typeErrors } from "../../testing/type-check.ts";
import { GALLERY_IDS } from "./examples.ts";
import { GALLERY } from "./gallery.ts";

const MINUTE = 60_000;

function csvRows(text) {
  const [header, ...lines] = text.trim().split("\n");
  const names = header.split(",");
  return lines.map((line) =>
    Object.fromEntries(line.split(",").map((cell, column) => [names[column], /^\d+$/.test(cell) ? +cell : cell])),
  );
}

const jsonRows = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The rows of all files, in the order of their arrival. */
const rowsOf = (files) =>
  Object.entries(files)
    .flatMap(([name, text]) => (name.endsWith(".csv") ? csvRows(text) : jsonRows(text)))
    .sort((a, b) => (a._arrival ?? 0) - (b._arrival ?? 0));

const groups = (rows, keyOf) =>
  [...new Set(rows.map(keyOf))].map((key) => [key, rows.filter((row) => keyOf(row) === key)]);
const floor = (time, size) => time - (time % size);
const clock = (time, length) => new Date(time).toISOString().slice(11, 11 + length);
const dateTime = (time) => new Date(time).toISOString().slice(0, 19);
/** Java's `LocalDateTime` leaves out zero seconds. */
const localTime = (time) => dateTime(time).replace(/:00$/, "");

function visitsIn(rows) {
  return groups(rows, ({ user }) => user).flatMap(([user, clicks]) => {
    const runs = [];
    clicks.forEach((click, index) => {
      if (index === 0 || click.ts - clicks[index - 1].ts > 2 * MINUTE) runs.push([]);
      runs.at(-1).push(click);
    });
    return runs.map((run) => ({
      user,
      clicks: run.length,
      bought: run.some(({ page }) => page === "checkout"),
      first: run[0].ts,
      last: run.at(-1).ts,
    }));
  });
}

/** The logins that were the third failure in a row within a minute. */
function alarmsIn(rows) {
  return groups(rows, ({ user }) => user).flatMap(([, logins]) => {
    let streak = 0;
    return logins.filter(({ result, ts }, index) => {
      streak = result === "failed" ? streak + 1 : 0;
      return streak >= 3 && ts - logins[index - 2].ts < MINUTE;
    });
  });
}

function hourlyRankings(rows) {
  return groups(rows, ({ ts }) => floor(ts, 60 * MINUTE)).map(([hour, fares]) => [
    hour,
    groups(fares, ({ driver }) => driver)
      .map(([driver, own]) => ({ driver, cents: own.reduce((sum, { cents }) => sum + cents, 0) }))
      .sort((a, b) => b.cents - a.cents),
  ]);
}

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

  clickSessions: (rows) => ({
    visits: visitsIn(rows).map(({ user, clicks, bought, first, last }) => ({
      user,
      from: clock(first, 8),
      seconds: (last - first) / 1000,
      clicks,
      bought,
    })),
  }),

  orderTimeouts(rows) {
    const sinks = { ship: [], cancel: [], refund: [] };
    for (const [order, [placed, paid]] of groups(rows, ({ order }) => order)) {
      const isInTime = paid && paid.ts - placed.ts <= 15 * MINUTE;
      sinks[isInTime ? "ship" : "cancel"].push(order);
      if (paid && !isInTime) sinks.refund.push(order);
    }
    return sinks;
  },

  loginFailures: (rows) => ({ alarm: alarmsIn(rows).map(({ user, ts }) => ({ user, at: clock(ts, 8) })) }),

  topEarners: (rows) => ({ top: hourlyRankings(rows).map(([hour, [best]]) => ({ hour: clock(hour, 5), ...best })) }),

  backfill(rows) {
    const cars = groups(rows, ({ gate, ts }) => `${gate} ${floor(ts, 2 * MINUTE)}`).map(([, own]) => ({
      ...own[0],
      cars: own.reduce((sum, { cars }) => sum + cars, 0),
    }));
    return { cars };
  },
};

/** The jobs in Java and SQL. Most solve the same problems as those above, and put the answers in other forms. */
const EXPECTED_FROM_TOPICS = {
  javaHotItems: (rows) => ({ hot: EXPECTED.hotItems(rows).hot.map(({ n, ...rank }) => ({ ...rank, views: n })) }),

  javaClickSessions: (rows) => ({
    "Kafka visits": visitsIn(rows).map(({ user, clicks, bought, first, last }) => ({
      user,
      clicks,
      bought,
      first,
      last,
    })),
  }),

  javaPaymentMatching: EXPECTED.orderTimeouts,

  javaLoginFailures: (rows) => ({
    alarm: alarmsIn(rows).map(({ user, ts }) => ({ user, at: `${dateTime(ts)}Z` })),
  }),

  sqlTopEarners: (rows) => ({
    top_earners: hourlyRankings(rows).flatMap(([hour, ranking]) =>
      ranking.slice(0, 2).map(({ driver, cents }, place) => [localTime(hour), place + 1, driver, cents].join(" ")),
    ),
  }),

  sqlClickSessions: (rows) => ({
    visits: visitsIn(rows).map(({ user, clicks, bought, first, last }) =>
      [user, localTime(first), (last - first) / 1000, clicks, bought].join(" "),
    ),
  }),

  sqlOrderTimeouts(rows) {
    const { ship, cancel } = EXPECTED.orderTimeouts(rows);
    return { decisions: [...ship.map((order) => `${order} ship`), ...cancel.map((order) => `${order} cancel`)] };
  },

  sqlLoginFailures: (rows) => ({ alarms: alarmsIn(rows).map(({ user, ts }) => `${user} ${dateTime(ts)}Z`) }),

  sqlFunnel: (rows) => ({
    funnel: groups(rows, ({ item }) => item).map(([item, own]) =>
      [item, ...["view", "cart", "buy"].map((kind) => own.filter(({ action }) => action === kind).length)].join(" "),
    ),
  }),
};

/** Each result with its sink's name. Of a changelog, only the rows that are left at the end count. */
function resultsOf({ contents, job, results }) {
  const sinkOf = ({ operator }) => job.operators[operator].print.sinkName;
  if (contents.language !== "sql") return results.map((result) => [sinkOf(result), JSON.parse(result.text)]);
  const left = new Changelog(results, job.operators.at(-1).table).tableAfter(results.length);
  return left.map((position) => [sinkOf(results[position]), results[position].row.cells.join(" ")]);
}

describe.each(Object.entries(GALLERY))("%s", (id, { language, code, files }) => {
  const rows = rowsOf(files);
  const inOrder = rows.toSorted((a, b) => a.ts - b.ts);

  test("it gives what a plain computation gives, with something in every sink and no warning", async () => {
    const run = await tracedRun(contentsOf(code, files, language));
    const sinks = Object.entries({ ...EXPECTED, ...EXPECTED_FROM_TOPICS }[id](inOrder));
    const expected = sinks.flatMap(([sink, values]) => values.map((value) => JSON.stringify([sink, value])));
    expect(
      resultsOf(run)
        .map((result) => JSON.stringify(result))
        .sort(),
    ).toEqual(expected.sort());
    expect(sinks.filter(([, values]) => values.length === 0)).toEqual([]);

    const findings = findingsOf(new Formatter(run.trace));
    expect(findings.filter(({ level }) => level === "warning").map(({ title }) => title)).toEqual([]);
    expect(run.logs.map(({ text }) => text)).toEqual([]);
  });

  test("it is listed under its language, with 60 to 200 rows in some disorder, and code that fits the editor", () => {
    expect(GALLERY_IDS[language]).toContain(id);
    expect(rows.length).toBeGreaterThanOrEqual(60);
    expect(rows.length).toBeLessThanOrEqual(200);
    expect(rows).not.toEqual(inOrder);
    // A package's name cannot be split.
    expect(code.split("\n").filter((line) => line.length > 50 && !line.startsWith("import org."))).toEqual([]);
  });
});

test("the gallery's TypeScript has no type errors", { timeout: 120_000 }, () => {
  const scripts = Object.fromEntries(GALLERY_IDS.typescript.map((id) => [`${id}.ts`, GALLERY[id].code]));
  expect(typeErrors(scripts, emitDeclarations(process.cwd()).files)).toEqual([]);
});
