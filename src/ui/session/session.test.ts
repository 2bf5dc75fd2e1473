import { openDB } from "idb";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { STARTER } from "../../languages/typescript/starter.ts";
import { rowsOf } from "../../runner/input-rows.ts";
import { inThreadPool } from "../../testing/runner.ts";
import { appending, ROW_EDITS } from "../input/row-edits.ts";
import { titleOf } from "../store/document.ts";
import {
  currentDocument,
  currentMoment,
  latestFailure,
  ownWorkspaces,
  pinnedRun,
  tracedRun,
} from "../store/selectors.ts";
import { FakeBrowser } from "./fake-browser.ts";

const CLICKS = { kind: "file", name: "clicks.csv" };
const ROWS = { kind: "file", name: "rows.csv" };
const BLANK_ROWS = new TextDecoder().decode(STARTER.files[0].bytes);
const BLANK = { name: "Mine", ...STARTER };

const stateOf = (tab) => tab.store.getState();
const shown = (tab) => currentDocument(stateOf(tab));
const rowsIn = (tab, input = CLICKS) => rowsOf(shown(tab), input);
const edit = (tab, change, input = CLICKS) => tab.store.actions.setRows(input, ...change(rowsIn(tab, input)));
const type = (tab, row, input) => edit(tab, appending([row]), input);
const listed = (tab) => ownWorkspaces(stateOf(tab)).map(({ title }) => title);
const statusOf = (tab) => stateOf(tab).run.status;

/** Lets the scheduler's pauses pass, and what it starts end. */
async function wait(browser, millis = 300) {
  await vi.advanceTimersByTimeAsync(millis);
  await browser.deliver();
}

async function runningTab() {
  const browser = new FakeBrowser();
  const tab = await browser.openTab();
  tab.scheduler.start();
  await wait(browser);
  return { browser, tab, actions: tab.store.actions };
}

async function twoTabsOn(workspace) {
  const browser = new FakeBrowser();
  const [first, second] = [await browser.openTab(), await browser.openTab()];
  if (workspace) first.workspaces.add(workspace);
  await browser.deliver();
  await second.workspaces.open(shown(first).id);
  return { browser, first, second };
}

// The clock also moves by itself, since a worker that waits for another relies on a timer.
beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], shouldAdvanceTime: true }));
afterEach(() => vi.useRealTimers());

describe("the document and its run", () => {
  test("rows are edited while the code is broken, and the mended code runs what the table showed", async () => {
    const { browser, tab, actions } = await runningTab();
    const { code } = shown(tab);
    actions.setCode(`${code} const = ;`);
    await wait(browser);
    expect(latestFailure(stateOf(tab)).message).toMatch(/Syntax error/);
    edit(tab, ROW_EDITS.remove(1));
    expect(rowsIn(tab).rows.slice(0, 2)).toEqual(["a,2000,1", "a,9000,1"]);

    actions.setCode(code);
    await wait(browser);
    expect(tracedRun(stateOf(tab)).trace.arrivalCount(0)).toBe(9);
  });

  test("a burst of typing is one run", async () => {
    const run = vi.spyOn(inThreadPool, "run");
    const { browser, tab, actions } = await runningTab();
    for (const letter of "// abc") actions.setCode(shown(tab).code + letter);
    await wait(browser);
    expect(run).toHaveBeenCalledTimes(2);
    expect(statusOf(tab).result.contents.code).toMatch(/abc$/);
    run.mockRestore();
  });

  test("a cancelled run waits for the next change", async () => {
    const { browser, tab, actions } = await runningTab();
    actions.setCode(`${shown(tab).code}// one`);
    actions.pauseRun("cancelled");
    await wait(browser);
    expect(statusOf(tab)).toEqual({ kind: "paused", reason: "cancelled" });
    type(tab, "c,30000,1");
    await wait(browser);
    expect(statusOf(tab).kind).toBe("finished");
  });

  test("a paused playhead stays at its time when an earlier row changes", async () => {
    const { browser, tab, actions } = await runningTab();
    const clock = () => tracedRun(stateOf(tab)).trace.moments.timeOf(currentMoment(stateOf(tab)));
    actions.stepPlayhead(-8);
    const time = clock();
    edit(tab, (rows) => [rows.withCell(0, "ts", "3000"), 0]);
    await wait(browser);
    expect(rowsOf(tracedRun(stateOf(tab)).contents, CLICKS).rows[0]).toBe("a,3000,1");
    expect(clock()).toBe(time);
    expect(stateOf(tab).view.playhead).toBeLessThan(Infinity);
  });

  test("undo history and a pinned run belong to one workspace", async () => {
    const { browser, tab, actions } = await runningTab();
    type(tab, "c,30000,1");
    await wait(browser);
    actions.pinRun(stateOf(tab).run.traced);
    await tab.workspaces.open("sensors");
    actions.undo();
    expect(shown(tab).id).toBe("sensors");
    expect([pinnedRun(stateOf(tab)), tracedRun(stateOf(tab))]).toEqual([undefined, undefined]);

    await tab.workspaces.open("lateness");
    expect(rowsIn(tab).rows).toHaveLength(11);
    expect(pinnedRun(stateOf(tab)).trace.arrivalCount(0)).toBe(11);
    actions.undo();
    expect(rowsIn(tab).rows).toHaveLength(10);
    await wait(browser);
  });
});

describe("a dropped file", () => {
  const dropped = async (tab, name, text) => {
    await tab.importer.add([new File([text], name)]);
    return stateOf(tab).shell.incoming.map(({ file, dialog }) => `${file.name} ${dialog}`);
  };

  test("with the name of an example's is previewed, and replaces nothing", async () => {
    const tab = await new FakeBrowser().openTab();
    expect(await dropped(tab, "clicks.csv", "page,at\n/home,1")).toEqual(["clicks.csv preview"]);
    expect(rowsIn(tab).rows).toHaveLength(10);
  });

  test("with the name of one's own asks first, unless it is the same", async () => {
    const { first } = await twoTabsOn(BLANK);
    expect(await dropped(first, "rows.csv", BLANK_ROWS)).toEqual([]);
    expect(await dropped(first, "rows.csv", "key,time,value\nz,1,1")).toEqual(["rows.csv replace"]);
    expect(rowsIn(first, ROWS).text).toBe(BLANK_ROWS);
  });

  test("that comes with its script is still there after Reset", async () => {
    const tab = await new FakeBrowser().openTab();
    await tab.importer.add([new File([BLANK_ROWS], "rows.csv"), new File([STARTER.code], "job.ts")]);
    tab.store.actions.resetDocument();
    expect(rowsIn(tab, ROWS).text).toBe(BLANK_ROWS);
  });

  test("of plain text opens as a script if it holds one, unless the code reads it", async () => {
    const { first } = await twoTabsOn({ code: 'env.readTextFile("queries.txt");' });
    expect(await dropped(first, "queries.txt", "SELECT 1;")).toEqual([]);
    expect(shown(first)).toMatchObject({ language: "typescript", files: [{ name: "queries.txt" }] });
    const saved = "\ufeffCREATE TABLE t (a INT);\r\n";
    await first.importer.add([new File(['{"a":1}'], "t.jsonl"), new File([saved], "job.txt")]);
    expect(shown(first)).toMatchObject({
      language: "sql",
      code: "CREATE TABLE t (a INT);\n",
      files: [{ name: "t.jsonl" }],
    });
    expect(await dropped(first, "words.txt", "high tide")).toEqual(["words.txt preview"]);
  });

  test("that the code is waiting for is added at once", async () => {
    const { first } = await twoTabsOn({ code: STARTER.code });
    expect(await dropped(first, "rows.csv", BLANK_ROWS)).toEqual([]);
    expect(rowsIn(first, ROWS).text).toBe(BLANK_ROWS);
  });
});

describe("two tabs", () => {
  test.each(["undo", "resetDocument"])("%s in one does not take back the other's row", async (action) => {
    const { browser, first, second } = await twoTabsOn(BLANK);
    type(first, "first,7000,1", ROWS);
    await browser.deliver();
    type(second, "second,8000,1", ROWS);
    await browser.deliver();
    first.store.actions[action]();
    await browser.deliver();
    for (const tab of [first, second]) expect(rowsIn(tab, ROWS).rows.at(-1)).toBe("second,8000,1");
  });

  test.each([[[]], [["later,1,1"]]])("an example that one resets, and gives %j, is kept as a copy", async (rows) => {
    const { browser, first, second } = await twoTabsOn();
    type(first, "first,7000,1");
    await browser.deliver();
    second.store.actions.resetDocument();
    await browser.idle();
    for (const row of rows) type(second, row);
    await browser.deliver();
    expect(titleOf(shown(first))).toBe("Copy of Four records, four fates");
    expect(rowsIn(first).rows.at(-1)).toBe("first,7000,1");
    expect(rowsIn(second).rows.slice(10)).toEqual(rows);
  });

  test("what a tab of the release before goes on writing is followed whole, and is not written over", async () => {
    const { browser, first } = await twoTabsOn(BLANK);
    const { id } = shown(first);
    const database = await openDB(browser.database.name);
    const { revision } = await database.get("workspaces", id);
    const workspace = { format: "tidemark-workspace", version: 1, name: "Mine", code: "// from the old tab" };
    await database.put("workspaces", { revision: `${revision}1`, workspace }, id);
    await first.workspaces.switchLanguage("sql");
    await browser.deliver();
    expect(listed(first).sort()).toEqual(["Copy of Mine", "Mine"]);
    expect(shown(first).language).toBe("sql");

    await first.workspaces.open(id);
    await browser.deliver();
    expect(shown(first)).toMatchObject({ language: "typescript", code: workspace.code });
    expect(rowsIn(first, ROWS).text).toBe(BLANK_ROWS);
    expect((await database.get("workspaces", id)).workspace).toEqual(workspace);
  });

  test("a new name and a deletion reach the other", async () => {
    const { browser, first, second } = await twoTabsOn(BLANK);
    first.store.actions.editDocument({ name: "Harbour" });
    await browser.deliver();
    expect(listed(second)).toEqual(["Harbour"]);
    await first.workspaces.deleteCurrent();
    await browser.deliver();
    expect(listed(second)).toEqual([]);
    expect(stateOf(second).shell.notice).toBe("Harbour was deleted in another tab.");
  });

  test("a change that crosses a deletion keeps the workspace open", async () => {
    const { browser, first, second } = await twoTabsOn(BLANK);
    await first.workspaces.deleteCurrent();
    type(second, "second,8000,1", ROWS);
    await browser.deliver();
    expect(rowsIn(second, ROWS).rows.at(-1)).toBe("second,8000,1");
    expect(listed(first)).toEqual(["Mine"]);
  });

  test("a deletion is refused if it would take a change that its tab has not seen", async () => {
    const { browser, first, second } = await twoTabsOn(BLANK);
    type(second, "second,8000,1", ROWS);
    await browser.idle();
    await first.workspaces.deleteCurrent();
    await browser.deliver();
    expect([listed(first), listed(second)]).toEqual([["Mine"], ["Mine"]]);
  });
});

describe("a run that never ends", () => {
  /** Its workers never answer, so only timers are waited for. */
  async function stuckTab() {
    const run = vi.fn(() => new Promise(() => {}));
    const browser = new FakeBrowser({ run, close() {} });
    const open = async (tabStorage) => {
      const tab = await browser.openTab(tabStorage);
      tab.scheduler.start();
      await vi.advanceTimersByTimeAsync(10);
      return tab;
    };
    const stuck = await open();
    await vi.advanceTimersByTimeAsync(2500);
    return { browser, run, stuck, open };
  }

  test("opens paused after its tab crashed, and stays so while the code is mended", async () => {
    const { run, stuck, open } = await stuckTab();
    stuck.close();
    const tab = await open();
    await vi.advanceTimersByTimeAsync(2000);
    tab.store.actions.setCode("// mended");
    await vi.advanceTimersByTimeAsync(2000);
    expect(statusOf(tab)).toEqual({ kind: "paused", reason: "crashed" });
    expect(run).toHaveBeenCalledTimes(1);
  });

  test("opens paused after its tab was closed", async () => {
    const { run, stuck, open } = await stuckTab();
    stuck.crashGuard.leave(true);
    stuck.close();
    expect(statusOf(await open())).toEqual({ kind: "paused", reason: "abandoned" });
    expect(run).toHaveBeenCalledTimes(1);
  });

  test("opens paused from a link too, which has a new id each time", async () => {
    const { browser, stuck } = await stuckTab();
    stuck.close();
    const tab = await browser.openTab();
    tab.workspaces.add(shown(stuck), true);
    tab.scheduler.start();
    await vi.advanceTimersByTimeAsync(2000);
    expect(statusOf(tab).kind).toBe("paused");
  });

  test("runs again in its own tab after a reload", async () => {
    const { run, stuck, open } = await stuckTab();
    stuck.crashGuard.leave(true);
    stuck.close();
    await open(stuck.tabStorage);
    expect(run).toHaveBeenCalledTimes(2);
  });

  test("is no crash to a second tab, while the first is alive", async () => {
    const { browser, run, open } = await stuckTab();
    const second = await open();
    browser.deliverMessages();
    await vi.advanceTimersByTimeAsync(2000);
    expect(statusOf(second).kind).toBe("running");
    expect(run).toHaveBeenCalledTimes(2);
  });
});

describe("code that takes the place of an example's", () => {
  async function sqlExample() {
    const tab = await new FakeBrowser().openTab();
    await tab.workspaces.open("sqlTumble");
    return tab;
  }

  test.each([
    ["SELECT * FROM visits;", "pasted.sql", ["visits.jsonl"]],
    ["SELECT 1;", "pasted.sql", []],
    [STARTER.code, "pasted.ts", []],
  ])("is a new workspace with the files that it names, if it is another job (%#)", async (code, name, files) => {
    const tab = await sqlExample();
    const example = shown(tab);
    tab.workspaces.editCode(code);
    expect([shown(tab).name, shown(tab).code, shown(tab).files.map((file) => file.name)]).toEqual([name, code, files]);
    await tab.workspaces.open("sqlTumble");
    expect(shown(tab)).toBe(example);
  });

  test.each([
    ["with a column renamed", (code) => [code.replaceAll(/\bts\b/g, "seen")]],
    ["with much added", (code) => [code + Array.from({ length: 99 }, (_, n) => `SELECT ${n};`).join("\n")]],
    ["cut and pasted back", (code) => ["", code]],
    ["typed afresh", () => Array.from("SELECT 1;\nSELECT 2;", (_, end) => "SELECT 1;\nSELECT 2;".slice(0, end + 1))],
  ])("stays the example if it is %s", async (_, editsOf) => {
    const tab = await sqlExample();
    for (const code of editsOf(shown(tab).code)) tab.workspaces.editCode(code);
    expect(shown(tab).id).toBe("sqlTumble");
  });
});

describe("a table that is named like a file of the workspace", () => {
  const SCRIPT = "CREATE TABLE clicks (k STRING) WITH ('connector' = 'any');\nSELECT * FROM clicks;";
  const namesIn = (tab) => shown(tab).files.map(({ name }) => name);

  test.each([
    ["pasted", (tab) => tab.workspaces.editCode(SCRIPT)],
    ["dropped", (tab) => tab.importer.add([new File([SCRIPT], "job.sql")])],
  ])("does not get the rows of a TypeScript example when it is %s", async (_, bring) => {
    const tab = await new FakeBrowser().openTab();
    expect(namesIn(tab)).toEqual(["clicks.csv"]);
    await bring(tab);
    expect([shown(tab).code, namesIn(tab)]).toEqual([SCRIPT, []]);
  });

  test("takes the user's own file along, unless it comes with rows", async () => {
    const tab = await new FakeBrowser().openTab();
    await tab.importer.add([new File([SCRIPT], "a.sql"), new File(["k\na"], "clicks.csv")]);
    await tab.importer.add([new File([SCRIPT], "clicks.sql")]);
    expect(namesIn(tab)).toEqual(["clicks.csv"]);
    await tab.importer.add([new File([SCRIPT], "b.sql"), new File(['{"k":"b"}'], "clicks.jsonl")]);
    expect(namesIn(tab)).toEqual(["clicks.jsonl"]);
  });
});
