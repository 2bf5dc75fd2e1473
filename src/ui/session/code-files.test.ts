import { describe, expect, test } from "vitest";
import { completedName, namedInMain, problemWithName, usedFiles } from "../../languages/code-files.ts";
import { programOf, withCodeFiles } from "../../languages/languages.ts";
import { STARTER } from "../../languages/typescript/starter.ts";
import { LIMITS } from "../../runner/limits.ts";
import { textFile } from "../../workspace/workspace.ts";
import { lineOfPlace, placeOfLine } from "../store/code-places.ts";
import { currentCodeFiles, currentDocument, ownWorkspaces, shownCodeFile } from "../store/selectors.ts";
import { FakeBrowser } from "./fake-browser.ts";
import { filesForMain } from "./namesakes.ts";

const job = (name, body = "") =>
  `package demo;\n\npublic class ${name} {\n  public static void main(String[] args) {\n    StreamExecutionEnvironment env; ${body}\n  }\n}\n`;
const bean = (name, body = "") => `package demo;\n\npublic class ${name} {\n  ${body}\n}\n`;

const stateOf = (tab) => tab.store.getState();
const shown = (tab) => currentDocument(stateOf(tab));
const namesIn = (tab) => currentCodeFiles(stateOf(tab)).map(({ name }) => name);
const inEditor = (tab) => shownCodeFile(stateOf(tab));
const drop = (tab, files) => tab.importer.add(Object.entries(files).map(([name, text]) => new File([text], name)));

async function tabWith(files) {
  const tab = await new FakeBrowser().openTab();
  await drop(tab, files);
  return tab;
}

describe("dropped code", () => {
  test("is one program, whose main file is the job", async () => {
    const tab = await tabWith({ "Bean.java": bean("Bean"), "Job.java": job("Job", '"in.txt"'), "in.txt": "a" });
    expect([namesIn(tab), shown(tab).files.map(({ name }) => name)]).toEqual([["Job.java", "Bean.java"], ["in.txt"]]);
    expect(stateOf(tab).shell.dialog).toBeUndefined();
  });

  test("of TypeScript is one program only if a file imports another", async () => {
    const separate = await tabWith({ "a.ts": STARTER.code, "b.ts": STARTER.code });
    expect(ownWorkspaces(stateOf(separate)).map(({ title }) => title)).toEqual(["a.ts", "b.ts"]);
    const joined = await tabWith({
      "a.ts": "export const a = 1;",
      "b.ts": `import "./a";import "./c.ts";${STARTER.code}`,
    });
    await drop(joined, { "c.ts": "export {};" });
    expect(namesIn(joined)).toEqual(["b.ts", "a.ts", "c.ts"]);
  });

  test("with no job joins the program, and replaces a file only in a copy", async () => {
    const tab = await tabWith({ "Job.java": job("Job") });
    await drop(tab, { "Bean.java": bean("Bean", "int old;") });
    const { id } = shown(tab);
    expect([namesIn(tab), inEditor(tab).name]).toEqual([["Job.java", "Bean.java"], "Bean.java"]);
    await drop(tab, { "Bean.java": bean("Bean", "int now;") });
    expect([shown(tab).name, shown(tab).otherCode[0].text]).toEqual(["Copy of Job.java", bean("Bean", "int now;")]);
    expect(stateOf(tab).documents.open.get(id).document.otherCode[0].text).toContain("int old;");
  });
});

describe("a project's folder", () => {
  const SOURCES = "shop/orders/src/main/java/demo";
  const PROJECT = {
    "shop/pom.xml": "<project/>",
    "shop/README.md": "# Shop",
    "shop/.idea/Old.java": job("Old"),
    [`${SOURCES}/Tool.java`]: "public class Tool { public static void main(String[] args) {} }",
    [`${SOURCES}/Totals.java`]: job("Totals", 'Order o; "lists/prices.list"'),
    [`${SOURCES}/build/Order.java`]: bean("Order"),
    [`${SOURCES}/package-info.java`]: "package demo;",
    [`${SOURCES}/Gbk.java`]: Uint8Array.from([47, 47, 0xd6, 0xd0, 0xce, 0xc4, 10]),
    "shop/orders/src/main/resources/orders.csv": "near",
    "shop/orders/src/main/resources/log4j2.properties": "",
    "shop/orders/src/test/java/demo/TotalsTest.java": bean("TotalsTest"),
    "shop/orders/replay-harness/java/replay/Replay.java": bean("Replay"),
    "shop/orders/target/classes/orders.csv": "built",
    "shop/orders/target/generated-sources/Made.java": bean("Made"),
    "shop/lists/prices.list": "1",
    "shop/users/src/main/java/demo/Order.java": bean("Order"),
    "shop/users/src/main/java/demo/Visits.java": job("Visits"),
    "shop/users/src/main/resources/orders.csv": "far",
  };

  test("brings its sources and its data, says what it left out, and asks for the job", async () => {
    const tab = await tabWith(PROJECT);
    expect(namesIn(tab).map((name) => name.replace("src/main/java/demo/", ""))).toEqual([
      "orders/Totals.java",
      "orders/build/Order.java",
      "orders/Tool.java",
      "users/Order.java",
      "users/Visits.java",
    ]);
    const data = shown(tab).files.map(({ name, bytes }) => `${name} ${new TextDecoder().decode(bytes)}`);
    expect([shown(tab).name, data]).toEqual(["shop", ["orders.csv near", "prices.list 1"]]);
    expect(stateOf(tab).shell.dialog).toBe("chooseJob");
    expect(stateOf(tab).shell.notice).toMatch(
      /^Gbk\.java could not be opened.*UTF-8.*have one name, such as orders\.csv/s,
    );
  });

  test("gives another job the data of its own module, unless that was edited", async () => {
    const { files } = shown(await tabWith(PROJECT));
    const forVisits = (own) =>
      new TextDecoder().decode(filesForMain(own, "users/src/main/java/demo/Visits.java")[0].bytes);
    expect([forVisits(files), forVisits([textFile("orders.csv", "mine")])]).toEqual(["far", "mine"]);
  });

  test.each([
    [LIMITS.codeFiles + 1, ".java", "up to 2,000 code files"],
    [21, ".csv", "more than 20 other files"],
    [1, ".test.ts", "it has no files"],
  ])("of %i files that end in %s is refused", async (count, ending, reason) => {
    const tab = await tabWith(Object.fromEntries(Array.from({ length: count }, (_, n) => [`big/f${n}${ending}`, ""])));
    expect([stateOf(tab).shell.notice, ownWorkspaces(stateOf(tab))]).toEqual([expect.stringContaining(reason), []]);
  });

  test("that has only SQL and rows is taken as those files", async () => {
    const tab = await tabWith({ "sql/job.sql": "CREATE TABLE t (a INT);", "sql/rows/t.csv": "a\n1" });
    expect(shown(tab)).toMatchObject({ language: "sql", codeName: "job.sql", files: [{ name: "t.csv" }] });
  });
});

describe("a program of several files", () => {
  const FILES = { "main.ts": `import "./lib.ts";\n${STARTER.code}`, "lib.ts": "// one\n// two\n// three\n// four" };

  test("is edited in the file that is shown, and undo turns to the file that it changes", async () => {
    const tab = await tabWith(FILES);
    const { actions } = tab.store;
    actions.showCodeFile("lib.ts");
    tab.workspaces.editCode(FILES["lib.ts"].replace("two", "2"));
    actions.showCodeFile("main.ts");
    tab.workspaces.editCode(`${FILES["main.ts"]}//`);
    actions.undo();
    expect([inEditor(tab).name, shown(tab).otherCode[0].text]).toEqual(["main.ts", expect.stringContaining("// 2")]);
    actions.undo();
    expect([inEditor(tab), stateOf(tab).view.revealRequest.line]).toEqual([
      { name: "lib.ts", text: FILES["lib.ts"] },
      2,
    ]);
  });

  test.each(["main.ts", "lib.ts"])("loses nothing when Java is pasted over %s", async (name) => {
    const tab = await tabWith(FILES);
    tab.store.actions.showCodeFile(name);
    tab.workspaces.editCode(job("Pasted"));
    expect([shown(tab).language, namesIn(tab)]).toEqual(["java", ["Pasted.java"]]);
    await tab.workspaces.switchLanguage("typescript");
    expect(currentCodeFiles(stateOf(tab)).map((file) => [file.name, file.text])).toEqual(Object.entries(FILES));
  });

  test("comes back when the editor undoes a paste of another language over one of its files", async () => {
    const tab = await tabWith({ "Job.java": job("Job"), "Bean.java": bean("Bean", "int a;") });
    const before = shown(tab);
    tab.store.actions.showCodeFile("Bean.java");
    for (const code of ["SELECT 1;\nSELECT 2;", bean("Bean", "int a;")]) tab.workspaces.editCode(code);
    expect([shown(tab).id, namesIn(tab), inEditor(tab).name]).toEqual([
      before.id,
      ["Job.java", "Bean.java"],
      "Bean.java",
    ]);
  });

  test("uses, of classes with one name, those that it can see", () => {
    const files = Object.entries({
      "a/Main.java": "package a; import c.*; class Main { Event e; Unit u; }",
      "b/Main.java": "package b; class Main {}",
      "b/Event.java": "package b; class Event {}",
      "c/Event.java": "package c; class Event {}",
      "d/Unit.java": "package d; class Unit {}",
    }).map(([name, text]) => ({ name, text }));
    for (const used of [usedFiles(files).slice(1), namedInMain(files)])
      expect(used.map(({ name }) => name)).toEqual(["c/Event.java", "d/Unit.java"]);
  });

  const program = withCodeFiles({ ...programOf("java", ""), otherCode: [{ name: "job.sql", text: "kept\n" }] }, [
    { name: "Job.java", text: "Reading r;\n" },
    { name: "Other.java", text: "Job j;" },
    { name: "a/Reading.java", text: "Unit u;\r\n2" },
    { name: "Units.java", text: "enum Unit {}" },
  ]);

  test("counts lines through the files of its language", () => {
    const places = [1, 2, 3, 4, 5, 6].map((line) => placeOfLine(program, line));
    expect(places.map(({ file, line }) => `${file.name}:${line}`).join(" ")).toBe(
      "Job.java:1 Job.java:2 Other.java:1 a/Reading.java:1 a/Reading.java:2 Units.java:1",
    );
    expect(places.map(({ file, line }) => lineOfPlace(program, file.name, line))).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("uses the files that it names, directly or not", () => {
    const files = [{ name: program.codeName, text: program.code }, ...program.otherCode];
    expect(usedFiles(files).map(({ name }) => name)).toEqual(["Job.java", "a/Reading.java", "Units.java"]);
  });

  test.each([
    [" Event ", "Event.java", undefined],
    [".\\b\\Reading.java", "b/Reading.java", undefined],
    ["", "", "missing"],
    ["Job", "Job.java", "taken"],
    ["../Event", "../Event.java", "malformed"],
    ["a/", "a/", "malformed"],
    ["event.ts", "event.ts", "otherLanguage"],
  ])("takes the name %j as %j: %s", (typed, name, problem) => {
    expect([completedName(program, typed), problemWithName(program, name)]).toEqual([name, problem]);
  });
});
