import { expect, test } from "vitest";
import { Changelog } from "./changelog.ts";

/** Each change is its kind and its cells, such as `+I,a,1`. */
function changelogOf(changes, table) {
  const lines = changes.split(" ").map((change) => {
    const [kind, ...cells] = change.split(",");
    return { text: change, row: { kind, cells, json: JSON.stringify(cells) } };
  });
  return new Changelog(lines, table);
}

const INSERT = { changelog: "insert", upsertKey: [0] };
const RETRACT = { changelog: "retract" };
const UPSERT = { changelog: "upsert", upsertKey: [0] };
const _ = undefined;

test.each([
  ["inserts stay, even if they are equal", INSERT, "+I,b +I,a +I,a", [_, _, _], [0, 1, 2]],
  ["a retraction takes back the equal row", RETRACT, "+I,a,1 +I,b,1 -U,a,1 +U,a,2 -D,b,1", [_, _, 0, _, 1], [3]],
  ["of equal rows, each retraction takes one", RETRACT, "+I,a +I,a +I,a -D,a -D,a", [_, _, _, 2, 1], [0]],
  ["a retraction of nothing takes nothing", RETRACT, "-D,a +I,a", [_, _], [1]],
  ["an upsert overwrites its key", UPSERT, "+I,a,1 +I,b,1 +U,a,2 +I,a,3", [_, _, 0, 2], [3, 1]],
  [
    "in a table with a primary key, so does an insert",
    { changelog: "insert", primaryKey: [1] },
    "+I,1,b +I,2,a +I,3,b",
    [_, _, 0],
    [1, 2],
  ],
  ["a delete needs only the key", UPSERT, "+I,a,1 -D,a,null +I,a,2", [_, 0, _], [2]],
  ["an empty key holds one row", { ...UPSERT, upsertKey: [] }, "+I,1 +U,2", [_, 0], [1]],
  ["keys are sorted as numbers", { ...RETRACT, upsertKey: [0] }, "+I,10 +I,9 +I,1", [_, _, _], [2, 1, 0]],
])("%s", (_name, table, changes, links, left) => {
  const changelog = changelogOf(changes, table);
  expect(changelog.changes.map((_change, position) => changelog.takenBackBy(position))).toEqual(links);
  expect(changelog.tableAfter(links.length)).toEqual(left);
});

test("the table is as it was after any number of changes", () => {
  const changelog = changelogOf("+I,a,1 -U,a,1 +U,a,2", RETRACT);
  expect([0, 1, 2, 3].map((count) => changelog.tableAfter(count))).toEqual([[], [0], [], [2]]);
});
