import { expect, linkTo, test, visit } from "./playground.ts";

const JOB = `import java.util.List;

class Job {
  public static void main(String[] args) {
    Reading reading = new Reading("a", 3);
    System.out.println(reading);
  }
}`;
const READING = "@lombok.Value\npublic class Reading {\n  String sensor;\n  long time;\n}\n";
const code = [
  { name: "Job.java", text: JOB },
  { name: "Reading.java", text: READING },
];

test("Java is coloured, completed and checked as it is typed", async ({ context }) => {
  const app = await visit(context, linkTo({ version: 3, name: "Readings", language: "java", code, files: [] }));
  const { page } = app;
  const word = (text) => app.region("Code").getByText(text, { exact: true });
  const suggestions = page.getByRole("listbox", { name: "Suggest" });
  await app.monacoLoaded();
  await expect(word("void")).toHaveCSS("color", "rgb(0, 51, 179)");
  await expect(word("System")).toHaveCSS("color", "rgb(0, 98, 122)");

  await app.editor.focus();
  for (const key of ["ControlOrMeta+End", "ArrowUp", "ArrowUp", "End", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("int n = reading.");
  await expect(suggestions).toContainText(/getSensor.*String getSensor\(\).*getTime.*long getTime\(\)/s);
  await page.keyboard.type("getT");
  await expect(suggestions).not.toContainText("getSensor");
  await page.keyboard.press("Enter");
  await page.keyboard.type(";\nString s = 1;");

  // The run stops at the first mistake, and the editor marks both.
  await expect(app.failure).toContainText(/7.*possible lossy conversion from long to int/);
  await expect(page.getByRole("button", { name: "2 errors, the first on line 7" })).toBeVisible();

  await page.keyboard.type("\nArrayDeq");
  await expect(suggestions).toContainText("java.util.ArrayDeque");
  await page.keyboard.press("Enter");
  await expect(app.region("Code")).toContainText("import java.util.ArrayDeque;");
  expect(page.workers().filter((worker) => worker.url().includes("ts.worker"))).toEqual([]);
});
