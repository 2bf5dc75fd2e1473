import { existsSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { dropOnPage, expect, pasteAtFocus, scriptOf, test, visit } from "./playground.ts";

/** It gives Flink seconds where Flink takes milliseconds. */
const BROKEN = `env.fromData([1700000001, 1700000004, 1700000012, 1700000025], { bounded: false })
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((t) => t))
  .map(() => [1]).windowAll(TumblingEventTimeWindows.of(10_000)).sum(0).print();`;

async function predict(app, lesson, answer, [region, verdict] = ["Lesson", "Right."]) {
  await app.page.goto(`./#lesson=${lesson}&step=3`);
  await expect(app.button(answer)).toBeInViewport();
  await app.button(answer).click();
  await expect(app.region(region).getByRole("status")).toHaveText(verdict);
}

test(
  "a class predicts alignment, watermarks, lateness and idleness, in two languages",
  { tag: "@sweep" },
  async ({ app }) => {
    await predict(app, "tumbling", "[10 s, 20 s)");
    await predict(app, "watermarks", "after row 7");
    await predict(app, "allowed-lateness", "(a,2), (a,3), (a,4)");
    await predict(app, "idleness", "dropped");

    await app.button(/Chinese/).click();
    await expect(app.button("被丢弃")).toBeVisible();
    await predict(app, "tumbling", "[10 s, 20 s)", ["本课", "答对了。"]);
  },
);

test("a broken job is diagnosed from its link, in a clean profile", async ({ app, otherProfile }) => {
  await app.run(BROKEN);
  await expect(app.region("Output")).toContainText("The run gave no results");

  const teacher = await visit(otherProfile, await app.shareLink());
  const finding = teacher.page.getByRole("article", { name: /Timestamps look like seconds/ });
  await expect(finding).toContainText("multiply by 1000");
  await teacher.marks(/^Row 4,/).click();
  await expect(teacher.region("Why")).toContainText("watermark");
});

/** It starts slowly, and loads Monaco on every visit. */
const FIREFOX_PATIENCE = 90_000;

// Playwright needs a command that Debian's Firefox does not have, so Puppeteer drives this one.
test(
  "in Firefox, a lesson is taken, a job is broken, saved, sent and diagnosed, and files are dropped, one for SQL",
  { tag: "@other-browser" },
  async ({ baseURL }) => {
    const executablePath = process.env.FIREFOX_BIN ?? "/usr/bin/firefox-esr";
    test.skip(!existsSync(executablePath), "There is no firefox-esr, and FIREFOX_BIN is not set.");
    test.slow();
    const defaultViewport = { width: 1280, height: 720 };
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      defaultViewport,
      timeout: FIREFOX_PATIENCE,
    });
    const errors = [];
    async function openInCleanProfile(address) {
      const page = await (await browser.createBrowserContext()).newPage();
      page.setDefaultTimeout(FIREFOX_PATIENCE);
      page.on("pageerror", (error) => errors.push(error.message));
      await page.goto(address);
      return page;
    }
    const named = (role, name) => `::-p-aria([name="${name}"][role="${role}"])`;
    const shows = (page, region, text) =>
      expect
        .poll(() => page.$eval(named("region", region), ({ textContent }) => textContent).catch(String), {
          timeout: FIREFOX_PATIENCE,
        })
        .toContain(text);

    try {
      const learner = await openInCleanProfile(`${baseURL}#lesson=tumbling&step=3`);
      await learner.locator(named("button", "[10 s, 20 s)")).click();
      await shows(learner, "Lesson", "Right.");
      await learner.close();

      const pupil = await openInCleanProfile(baseURL);
      await pupil.locator('[data-editor="monaco"] .view-lines').click();
      await pupil.keyboard.down("Control");
      await pupil.keyboard.press("a");
      await pupil.keyboard.up("Control");
      await pupil.evaluate(pasteAtFocus, scriptOf(BROKEN));
      await shows(pupil, "Output", "The run gave no results");
      await pupil.waitForSelector('[aria-label="Saved in this browser"]');
      await pupil.reload();
      await shows(pupil, "Output", "The run gave no results");

      await pupil.locator(named("button", "Share")).click();
      const link = await pupil.waitForSelector('[aria-label="Link"]');
      const teacher = await openInCleanProfile(await link.evaluate(({ value }) => value));
      await shows(teacher, "Why", "Timestamps look like seconds");

      await teacher.evaluate(dropOnPage, ["tides.csv", "port,time\nKiel,2024-05-03 10:00\nHull,2024-05-03 10:07\n"]);
      await teacher.locator(named("button", "Create pipeline")).click();
      await shows(teacher, "Output", "[10:05:00, 10:10:00)");
      await teacher.locator(named("textbox", "Next event for tides.csv")).fill("Cork,2024-05-03 10:12");
      await teacher.keyboard.press("Enter");
      await shows(teacher, "Output", "[10:10:00, 10:15:00)");
      await teacher.waitForSelector('[aria-label="Saved in this browser"]');
      await teacher.reload();
      await shows(teacher, "Input", "Cork");

      await teacher.evaluate(dropOnPage, ["ships.csv", "port,time\nOslo,2024-05-03 10:00\nOslo,2024-05-03 10:01\n"]);
      await teacher.locator(named("combobox", "Language of the new code")).fill("sql");
      await teacher.locator(named("button", "Create pipeline")).click();
      await shows(teacher, "Job graph", "WindowAggregate");
      await shows(teacher, "Output", "Times are on 2024-05-03.");
      await teacher.locator('[data-editor="monaco"] .view-lines').click();
      await teacher.keyboard.down("Control");
      await teacher.keyboard.press("End");
      await teacher.keyboard.up("Control");
      await teacher.evaluate(pasteAtFocus, "SELECT * FORM ships;");
      await shows(teacher, "Code", "column 10");
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  },
);
