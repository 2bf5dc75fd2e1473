import { expect, test } from "vitest";
import { readCourse } from "../../testing/course.ts";
import { isEdited } from "../store/document.ts";
import { currentDocument, ownWorkspaces } from "../store/selectors.ts";
import { FakeBrowser } from "./fake-browser.ts";
import { earlierEdits, loadDemo, loadExercise } from "./lesson-documents.ts";

const COURSE = readCourse("en");
const [LESSON, IN_JAVA] = ["watermarks", "watermarks-java"].map((id) => COURSE.find((lesson) => lesson.id === id));
const KEPT = `3.2 ${LESSON.title} (edited)`;

const shown = (tab) => currentDocument(tab.store.getState());
const listed = (tab) => ownWorkspaces(tab.store.getState()).map(({ title }) => title);
const visit = (tab, isNew = true) => tab.workspaces.open(loadDemo(tab.store, LESSON, isNew));

async function editedInTab(browser, code) {
  const tab = await browser.openTab();
  await visit(tab);
  tab.store.actions.setCode(code);
  await browser.deliver();
  return tab;
}

async function keptCodes(tab) {
  const codes = [];
  for (const { id } of earlierEdits(tab.store.getState(), LESSON)) {
    await tab.workspaces.open(id);
    codes.push(shown(tab).code);
  }
  return codes;
}

test("a lesson opens as it was written after a reload, and the edits of each visit are kept", async () => {
  const browser = new FakeBrowser();
  (await editedInTab(browser, "first")).close();
  (await editedInTab(browser, "second")).close();
  const tab = await browser.openTab();
  await visit(tab);
  expect(shown(tab)).toMatchObject({ code: LESSON.demo.code, steps: LESSON.steps });
  expect(listed(tab)).toEqual([KEPT, `${KEPT} (2)`]);
  expect(await keptCodes(tab)).toEqual(["first", "second"]);
  expect(shown(tab)).toMatchObject({ steps: undefined });
  expect(earlierEdits(tab.store.getState(), IN_JAVA)).toEqual([]);
});

test("a move within a lesson keeps its edits, and a new visit in the same tab sets them aside", async () => {
  const browser = new FakeBrowser();
  const tab = await editedInTab(browser, "mine");
  await visit(tab, false);
  expect([shown(tab).code, listed(tab)]).toEqual(["mine", []]);
  await visit(tab);
  await browser.deliver();
  expect([isEdited(shown(tab)), listed(tab)]).toEqual([false, [KEPT]]);
  expect(await keptCodes(await browser.openTab())).toEqual(["mine"]);
});

test("edits that the browser refused to store survive a new visit", async () => {
  const browser = new FakeBrowser();
  browser.isFull = true;
  const tab = await editedInTab(browser, "mine");
  await visit(tab);
  expect(await keptCodes(tab)).toEqual(["mine"]);
});

test("edits that were reset leave no workspace", async () => {
  const browser = new FakeBrowser();
  (await editedInTab(browser, "mine")).store.actions.resetDocument();
  await browser.deliver();
  expect(listed(await browser.openTab())).toEqual([]);
});

test.each([LESSON.steps, undefined])("a lesson that an earlier release stored is offered back whole", async (steps) => {
  const browser = new FakeBrowser();
  const stored = { ...LESSON.demo, name: "3.2 Watermarks", code: "old", steps };
  await browser.database.replace("lesson:watermarks", { revision: undefined }, stored);
  const tab = await browser.openTab();
  await visit(tab);
  expect(shown(tab).code).toBe(LESSON.demo.code);
  expect(await keptCodes(tab)).toEqual(["old"]);
  expect(shown(tab).steps).toEqual(steps);
});

test("an exercise keeps its edits, and its solution replaces an added file too", async () => {
  const browser = new FakeBrowser();
  const mine = { code: "mine", otherCode: [{ name: "Click.java", text: "class Click {}" }] };
  const first = await browser.openTab();
  await first.workspaces.open(loadExercise(first.store, IN_JAVA));
  first.store.actions.editDocument(mine);
  await browser.deliver();
  const tab = await browser.openTab();
  await tab.workspaces.open(loadExercise(tab.store, IN_JAVA));
  expect(shown(tab)).toMatchObject(mine);
  expect(listed(tab)).toEqual([]);
  tab.store.actions.showSolution(IN_JAVA.exercise.solution);
  expect(shown(tab)).toMatchObject({ code: IN_JAVA.exercise.solution, otherCode: [] });
});
