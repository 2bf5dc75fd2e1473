import { readFile } from "node:fs/promises";
import { test as base, expect, type Page } from "@playwright/test";

const IMPORTS = `import * as tidemark from "tidemark"; const { StreamExecutionEnvironment, TumblingEventTimeWindows, TumblingProcessingTimeWindows, WatermarkStrategy } = tidemark;`;

/** The page, as its user finds their way around it. */
export class Playground {
  constructor(readonly page: Page) {}

  region = (name) => this.page.getByRole("region", { name, exact: true });
  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  rows = (table) =>
    this.page
      .getByRole("grid", { name: table })
      .getByRole("row")
      .filter({ has: this.page.getByRole("gridcell") });
  marks = (name) => this.region("Timeline").getByRole("button", { name });

  get editor() {
    return this.page.getByRole("textbox", { name: "Pipeline code" });
  }

  get failure() {
    return this.region("Code").getByRole("alert").filter({ visible: true });
  }

  settled = () => expect(this.page.getByRole("main")).toHaveAttribute("aria-busy", "false");
  monacoLoaded = () => expect(this.page.locator('[data-editor="monaco"]')).toBeVisible();

  async example(label) {
    await this.page.getByRole("combobox", { name: "Pipeline" }).selectOption({ label });
    await this.settled();
  }

  pick = (name, content) =>
    this.page.getByLabel("Add file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

  async openScript(source, name = "script.ts") {
    const picker = this.page.getByRole("combobox", { name: "Pipeline" });
    const before = await picker.inputValue();
    await this.pick(name, source);
    await expect(picker).not.toHaveValue(before);
    await this.settled();
  }

  /** Statements that use `env`. The first of them is on line 3. */
  run = (body) => this.openScript(scriptOf(body));

  async retype(body) {
    await this.monacoLoaded();
    await this.editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, scriptOf(body));
  }

  async downloadResults() {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(/^Download the results/).click(),
    ]);
    return readFile(await download.path(), "utf8");
  }
}

function scriptOf(body) {
  return `${IMPORTS}\nconst env = StreamExecutionEnvironment.getExecutionEnvironment();\n${body}\nenv.execute();`;
}

export const test = base.extend<{ app: Playground }>({
  app: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const app = new Playground(page);
    await page.goto("./");
    await app.settled();
    await use(app);
    expect(errors).toEqual([]);
  },
});

export { expect };
