// Every row and line of code that a step types holds a mark of its own, such as `m17m`. The model knows which marks the
// user has not chosen to remove, and after each step looks for them in the open tabs and in the database.
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withCodeFiles } from "../../languages/languages.ts";
import { STARTER } from "../../languages/typescript/starter.ts";
import { rowsOf } from "../../runner/input-rows.ts";
import { withFile } from "../../workspace/workspace.ts";
import { EXAMPLES } from "../examples/examples.ts";
import { inputTabsOf } from "../input/input-tabs.ts";
import { appending, ROW_EDITS } from "../input/row-edits.ts";
import { hasSameContents, isBuiltIn } from "../store/document.ts";
import {
  currentCodeFiles,
  currentDocument,
  currentEntry,
  hasUnsavedWork,
  ownWorkspaces,
  pinnedRun,
  shownCodeFile,
} from "../store/selectors.ts";
import { FakeBrowser } from "./fake-browser.ts";

const BREAK = "\nconst = ;";
const BUILT_IN = EXAMPLES.filter(({ id }) => id === "lateness" || id === "wordCount");

const marksIn = (text) => text.match(/\bm\d+m\b/g) ?? [];
const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
const dataMarksOf = ({ files, sockets }) => marksIn([...files.map(textOf), ...Object.values(sockets).flat()].join(" "));
const marksOf = (contents) => [
  ...[contents.code, ...contents.otherCode.map(({ text }) => text)].flatMap(marksIn),
  ...dataMarksOf(contents),
];
const choose = (choices, pick) => choices[pick % choices.length];

class Model {
  browser = new FakeBrowser(undefined, BUILT_IN);
  tabs = [];
  /** The marks that must not vanish. */
  kept = new Set();
  /** For each mark, the tab and the workspace in which it was typed. */
  origins = new Map();
  /** The marks that another tab has reset. Their own tab keeps them for as long as it is there to hear of that. */
  resetElsewhere = new Set();

  async openTab(place, id) {
    const tab = await this.browser.openTab(this.tabs[place]?.tabStorage);
    if (id) await tab.workspaces.open(id);
    tab.scheduler.start();
    this.tabs[place] = tab;
  }

  mark(tab) {
    const mark = `m${this.origins.size}m`;
    this.origins.set(mark, { tab, id: tab && shown(tab).id });
    if (tab) this.kept.add(mark);
    return mark;
  }

  release(marks) {
    for (const mark of marks) this.kept.delete(mark);
  }

  typedHere(tab) {
    const isHere = ({ tab: author, id }) => author === tab && id === shown(tab).id;
    return marksOf(shown(tab)).filter((mark) => isHere(this.origins.get(mark)));
  }

  async storedWorkspaces() {
    const { database } = this.browser;
    const entries = await database.listEntries();
    return Promise.all(entries.map(async ({ id }) => ({ id, ...(await database.read(id)).workspace })));
  }

  expectKept(workspaces) {
    const found = new Set(workspaces.flatMap(marksOf));
    expect([...this.kept].filter((mark) => !found.has(mark))).toEqual([]);
  }
}

const shown = (tab) => currentDocument(tab.store.getState());
const edited = (tab) => shownCodeFile(tab.store.getState()).text;
const codeFiles = (tab) => currentCodeFiles(tab.store.getState());
const openDocuments = (tab) => Array.from(tab.store.getState().documents.open.values(), ({ document }) => document);

/** As the input panel finds them. */
function tablesOf(tab) {
  const { job, traced } = tab.store.getState().run;
  return inputTabsOf(shown(tab), job, traced)
    .filter(({ input }) => input)
    .map(({ input, source }) => ({ input, rows: rowsOf(shown(tab), input, source?.file) }));
}

const typing = (row) => (model, tab, pick) => {
  const table = choose(tablesOf(tab), pick);
  if (table) tab.store.actions.setRows(table.input, ...appending([row(model.mark(tab))])(table.rows));
};

const editingRow = (edit) => (model, tab, pick) => {
  const table = choose(tablesOf(tab), pick);
  if (!table?.rows.rows.length) return;
  // The last rows are the typed ones.
  const row = Math.max(0, table.rows.rows.length - 1 - (pick % 3));
  if (edit === "remove") model.release(marksIn(table.rows.rows[row]));
  tab.store.actions.setRows(table.input, ...ROW_EDITS[edit](row)(table.rows));
};

const traveling = (direction) => (model, tab) => {
  const [before, others] = [shown(tab), openDocuments(tab).filter((each) => each !== shown(tab))];
  const typedHere = model.typedHere(tab);
  tab.store.actions[direction]();
  model.release(typedHere.filter((mark) => !marksOf(shown(tab)).includes(mark)));
  expect(shown(tab).id).toBe(before.id);
  expect(openDocuments(tab).filter((each) => each !== shown(tab))).toEqual(others);
};

const dropping = (answer) => async (model, tab, pick) => {
  const { actions } = tab.store;
  const name = choose(["clicks.csv", "rows.csv", "export.csv"], pick);
  const mark = model.mark(undefined);
  await tab.importer.add([new File([`user,ts,n\n${mark},1000,1\n`], name)]);
  const [asked] = tab.store.getState().shell.incoming;
  if (asked) {
    const { file } = asked;
    const { files } = shown(tab);
    actions.dismissFile(file);
    if (answer === "cancel") return;
    if (answer === "keepBoth") tab.workspaces.duplicate({ files: withFile(files, file) });
    if (answer === "replace") {
      model.release(files.filter((each) => each.name === name).flatMap((each) => marksIn(textOf(each))));
      actions.putFile(file);
    }
  }
  model.origins.set(mark, { tab, id: shown(tab).id });
  model.kept.add(mark);
};

const STEPS = {
  typeRow: typing((mark) => `${mark},9000,1`),
  typeBadTime: typing((mark) => `${mark},22ooo,1`),
  typeShortRow: typing((mark) => mark),
  typeOpenQuote: typing((mark) => `"${mark},9000,1`),
  deleteRow: editingRow("remove"),
  moveRow: editingRow("up"),
  typeCode: (model, tab) => tab.store.actions.setCode(`${edited(tab)}\n// ${model.mark(tab)}`),
  breakCode: (_, tab) => tab.store.actions.setCode(edited(tab) + BREAK),
  mendCode: (_, tab) => tab.store.actions.setCode(edited(tab).replaceAll(BREAK, "")),
  addCodeFile(model, tab) {
    if (shown(tab).language === "sql") return;
    const mark = model.mark(tab);
    tab.store.actions.editDocument(
      withCodeFiles(shown(tab), [...codeFiles(tab), { name: `lib/${mark}.ts`, text: `// ${mark}` }]),
    );
  },
  showCodeFile: (_, tab, pick) => tab.store.actions.showCodeFile(choose(codeFiles(tab), pick).name),
  chooseMain: (_, tab) => tab.store.actions.editDocument(withCodeFiles(shown(tab), codeFiles(tab).toReversed())),
  switchLanguage: (_, tab) => tab.workspaces.switchLanguage(shown(tab).language === "sql" ? "typescript" : "sql"),
  pasteOtherLanguage(model, tab) {
    const mark = model.mark(tab);
    tab.store.actions.showCodeFile(shown(tab).codeName);
    const job = shown(tab).language === "sql" ? `${STARTER.code}// ${mark}` : `SELECT 1; -- ${mark}`;
    tab.workspaces.editCode(job);
    model.origins.set(mark, { tab, id: shown(tab).id });
  },
  undo: traveling("undo"),
  redo: traveling("redo"),
  dropAndCancel: dropping("cancel"),
  dropAndKeepBoth: dropping("keepBoth"),
  dropAndReplace: dropping("replace"),
  dropScript: (_, tab) => tab.importer.add([new File([STARTER.code], "job.ts")]),
  create: (_, tab) => tab.workspaces.add(STARTER),
  rename: (_, tab, pick) => !isBuiltIn(shown(tab)) && tab.store.actions.editDocument({ name: `Name ${pick}` }),
  pin: (_, tab) => tab.store.actions.pinRun(tab.store.getState().run.traced),
  cancelRun: (_, tab) => tab.store.getState().run.status.kind === "running" && tab.store.actions.pauseRun("cancelled"),
  async switchWorkspace(_, tab, pick) {
    await tab.workspaces.open(choose([...BUILT_IN, ...ownWorkspaces(tab.store.getState())], pick).id);
  },
  reset(model, tab) {
    model.release(model.typedHere(tab));
    for (const mark of isBuiltIn(shown(tab)) ? marksOf(shown(tab)) : []) {
      if (model.tabs.includes(model.origins.get(mark).tab)) model.resetElsewhere.add(mark);
      else model.release([mark]);
    }
    tab.store.actions.resetDocument();
  },
  async deleteWorkspace(model, tab) {
    if (isBuiltIn(shown(tab))) return;
    model.release(marksOf(shown(tab)));
    await tab.workspaces.deleteCurrent();
  },
  async reload(model, tab) {
    // The browser asks before it lets unsaved work go, and this user then stays.
    if (hasUnsavedWork(tab.store.getState())) return;
    const stored = (await model.storedWorkspaces()).flatMap(marksOf);
    const goesWithTab = (mark) => model.origins.get(mark).tab === tab && !stored.includes(mark);
    model.release([...model.resetElsewhere].filter(goesWithTab));
    tab.crashGuard.leave(false);
    tab.close();
    await model.openTab(model.tabs.indexOf(tab), shown(tab).id);
  },
  fillOrFreeStorage: (model) => (model.browser.isFull = !model.browser.isFull),
};

const FREQUENT = ["typeRow", "typeCode", "addCodeFile", "undo", "switchWorkspace", "switchLanguage", "reset", "reload"];

/** A step, its tab and its choice; whether the other tab hears of it before the next step; and whether its run comes. */
const step = fc.tuple(
  fc.constantFrom(...Object.keys(STEPS), ...FREQUENT, ...FREQUENT),
  fc.nat(1),
  fc.nat(11),
  fc.boolean(),
  fc.constantFrom(false, false, false, true),
);

function expectTruth(tab) {
  const state = tab.store.getState();
  const document = shown(tab);
  const inTables = tablesOf(tab).flatMap(({ rows }) => rows.rows.flatMap(marksIn));
  expect(inTables.sort()).toEqual(dataMarksOf(document).sort());
  const { status, traced } = state.run;
  if (status.kind === "finished") expect(hasSameContents(status.result.contents, document)).toBe(true);
  for (const run of [traced, pinnedRun(state)]) if (run) expect(run.contents.id).toBe(document.id);
  for (const { id } of currentEntry(state).past) expect(id).toBe(document.id);
}

// The clock also moves by itself, since a worker that waits for another relies on a timer.
beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true }));
afterEach(() => vi.useRealTimers());

test("no row or line of code vanishes unless the user chose that", { timeout: 120_000 }, async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 40, size: "max" }), async (steps) => {
    const model = new Model();
    const { browser, tabs } = model;
    for (const place of [0, 1]) await model.openTab(place);
    for (const [name, tab, pick, isHeard, waitsForRun] of steps) {
      await STEPS[name](model, tabs[tab], pick);
      if (waitsForRun) await vi.advanceTimersByTimeAsync(300);
      await (isHeard ? browser.deliver() : browser.idle());
      model.expectKept([...(await model.storedWorkspaces()), ...tabs.flatMap(openDocuments)]);
      tabs.forEach(expectTruth);
    }

    await browser.deliver();
    for (const tab of tabs) tab.close();
    if (tabs.some((tab) => hasUnsavedWork(tab.store.getState()))) return;
    const stored = await model.storedWorkspaces();
    model.expectKept(stored);
    const own = stored.filter(({ id }) => !BUILT_IN.some((example) => example.id === id));
    const listed = (workspaces) => workspaces.map(({ id, name, title = name }) => `${id} ${title}`).sort();
    for (const tab of tabs) expect(listed(ownWorkspaces(tab.store.getState()))).toEqual(listed(own));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
