import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
import { addDelays } from "./delays.ts";

const IMPORTS = `import * as tidemark from "tidemark"; const { StreamExecutionEnvironment, TumblingEventTimeWindows, TumblingProcessingTimeWindows, WatermarkStrategy } = tidemark;`;

const MONACO = /\/(MonacoEditor|monaco|editor\.api|register)-[^/]*\.js$/;

/** The page, as its user finds their way around it. */
export class Playground {
  private releaseMonaco = () => {};

  constructor(readonly page: Page) {}

  /** Monaco and its type checker are most of the work of a visit, so they load only for a test that waits for them. */
  async open(address) {
    const released = new Promise((resolve) => (this.releaseMonaco = resolve));
    await this.page.route(MONACO, (route) => released.then(() => route.continue()));
    await this.page.goto(address);
    await this.settled();
    return this;
  }

  async monacoLoaded() {
    this.releaseMonaco();
    await expect(this.page.locator('[data-editor="monaco"]')).toBeVisible();
  }

  region = (name) => this.page.getByRole("region", { name, exact: true });
  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  rows = (table) =>
    this.page
      .getByRole("grid", { name: table })
      .getByRole("row")
      .filter({ has: this.page.getByRole("gridcell") });
  tab = (name) => this.region("Code").getByRole("tab", { name });
  marks = (name) => this.region("Timeline").getByRole("button", { name });

  get editor() {
    return this.page.getByRole("textbox", { name: "Pipeline code" });
  }

  get failure() {
    return this.region("Code").getByRole("alert").filter({ visible: true });
  }

  settled = () => expect(this.page.getByRole("main")).toHaveAttribute("aria-busy", "false");

  async example(label) {
    await this.picker.selectOption({ label });
    await this.settled();
  }

  pick = (name, content) =>
    this.page.getByLabel("Add file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

  drop = (name, content) => this.page.evaluate(dropOnPage, [name, content]);

  async openScript(source, name = "script.ts") {
    const before = await this.picker.inputValue();
    await this.pick(name, source);
    await expect(this.picker).not.toHaveValue(before);
    await this.settled();
  }

  /** Picks a workspace of one script, with settings. */
  openWorkspace(text, settings, name = "job") {
    const code = [{ name: "pipeline.ts", text }];
    const workspace = { format: "tidemark-workspace", version: 4, language: "typescript", code, settings };
    return this.openScript(JSON.stringify(workspace), `${name}.tidemark`);
  }

  /** Picks a script together with its data files, which are given by name. */
  openSql = (source, files = {}, name = "job.sql") => this.openFiles({ [name]: source, ...files });

  /** Picks code and data files, by name, which open as a workspace. */
  async openFiles(files) {
    const before = await this.picker.inputValue();
    const picked = Object.entries(files);
    await this.page
      .getByLabel("Add file")
      .setInputFiles(picked.map(([file, text]) => ({ name: file, mimeType: "text/plain", buffer: Buffer.from(text) })));
    await expect(this.picker).not.toHaveValue(before);
    await this.settled();
  }

  /** Statements that use `env`. The first of them is on line 3. */
  run = (body) => this.openScript(scriptOf(body));

  async retype(body) {
    await this.monacoLoaded();
    await this.editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.paste(scriptOf(body));
  }

  paste = (text) => this.page.evaluate(pasteAtFocus, text);

  get picker() {
    return this.page.getByRole("combobox", { name: "Pipeline" });
  }

  get language() {
    return this.page.getByRole("combobox", { name: "Language of the code" });
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  title = () => this.picker.locator("option:checked");
  alert = (hasText) => this.page.getByRole("alert").filter({ hasText });
  saved = () => expect(this.page.getByRole("img", { name: "Saved in this browser" })).toBeVisible();

  async choose(menu, item) {
    await this.button(menu).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  /** The name and the bytes of what an action downloads. */
  async downloaded(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async downloadResults(format = "JSON Lines") {
    return String((await this.downloaded(() => this.choose("Download the results", format))).bytes);
  }

  async sendEvent(line) {
    const prompt = this.page.getByRole("textbox", { name: /^Next event/ });
    await prompt.fill(line);
    await prompt.press("Enter");
  }

  async shareLink() {
    await this.button("Share").click();
    const link = await this.dialog.getByRole("textbox", { name: "Link" }).inputValue();
    await this.button("Close").click();
    return link;
  }

  async createPipeline() {
    await this.button("Create pipeline").click();
    await expect(this.dialog).toHaveCount(0);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }
}

/** Playwright gives no box for an element that is replaced as it looks, which Monaco does on every redraw. */
export async function boxOf(locator) {
  let box;
  await expect.poll(async () => (box = await locator.boundingBox())).not.toBeNull();
  return box;
}

/** Holds up the sandbox's workers, from the next page that opens until the function that this gives is called. */
export async function holdWorkers(page) {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    if (self === top) return;
    const released = new Promise((resolve) => (self.release = resolve));
    Worker.prototype.postMessage = function (...args) {
      released.then(() => postMessage.apply(this, args));
    };
  });
  return async () => {
    await expect.poll(() => page.workers().some((worker) => worker.url().startsWith("blob:null"))).toBe(true);
    await page.frames()[1].evaluate(() => self.release());
  };
}

/** Runs in the page. Firefox's ClipboardEvent ignores the data that its constructor is given. */
export function pasteAtFocus(text) {
  const value = new DataTransfer();
  value.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { bubbles: true });
  document.activeElement.dispatchEvent(Object.defineProperty(event, "clipboardData", { value }));
}

/** Runs in the page. */
export function dropOnPage([name, content]) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], name));
  document.querySelector("main").dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
}

/** Opens the page, or a link, in a new tab of a browser profile. */
export async function visit(context, address = "./") {
  return new Playground(await context.newPage()).open(address);
}

/** As another program would make it. */
export function linkTo(workspace, options = "") {
  const json = JSON.stringify({ format: "tidemark-workspace", version: 1, ...workspace });
  return `./#${options}workspace=${gzipSync(json).toString("base64url")}`;
}

export function scriptOf(body) {
  return `${IMPORTS}\nconst env = StreamExecutionEnvironment.getExecutionEnvironment();\n${body}\nenv.execute();`;
}

export const test = base.extend<{ app: Playground; otherProfile: BrowserContext }>({
  context: async ({ context }, use) => {
    await addDelays(context);
    await use(context);
  },
  otherProfile: async ({ browser }, use) => {
    const context = await browser.newContext();
    await addDelays(context);
    await use(context);
    await context.close();
  },
  app: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(await new Playground(page).open("./"));
    expect(errors).toEqual([]);
  },
});

export { expect };
