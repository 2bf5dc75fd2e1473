import { expect, type Playground, test } from "./playground.ts";

const JOBS = {
  TypeScript: [
    "Hot items",
    "Click sessions",
    "Order timeouts",
    "Repeated login failures",
    "Hourly top earners",
    "An aligned backfill",
  ],
  Java: ["Hot items from Kafka", "Visits, Kafka to Kafka", "Matching payments", "Login alarms with timers"],
  SQL: [
    "Top earners into MySQL",
    "Visits with SESSION",
    "Unpaid orders",
    "Login alarms with OVER",
    "A live sales funnel",
  ],
};

async function runFromGallery(app: Playground, language: string, name: string): Promise<void> {
  await app.button("Course").click();
  await app.page.getByRole("group", { name: language, exact: true }).getByRole("button", { name, exact: true }).click();
  await expect(app.title()).toHaveText(name);
  await app.settled();
  await expect(app.rows("Output").first()).toBeVisible();
  await expect(app.page.getByRole("tab", { name: /^Why/ })).toHaveText("Why");
}

test("the gallery lists jobs by language, loads them when one is opened, and a reload returns to it", async ({
  app,
}) => {
  const loaded: string[] = [];
  app.page.on("request", (request) => loaded.push(request.url()));
  const hasLoadedJobs = (): boolean => loaded.some((url) => /\/gallery-[^/]*\.js$/.test(url));
  await app.button("Course").click();
  for (const [name, titles] of Object.entries(JOBS))
    await expect(app.page.getByRole("dialog").getByRole("group", { name, exact: true }).getByRole("button")).toHaveText(
      titles,
    );
  await app.page.keyboard.press("Escape");
  expect(hasLoadedJobs()).toBe(false);

  await runFromGallery(app, "Java", "Matching payments");
  expect(hasLoadedJobs()).toBe(true);
  await runFromGallery(app, "TypeScript", "Hot items");
  await app.page.reload();
  await expect(app.title()).toHaveText("Hot items");
});

for (const [language, titles] of Object.entries(JOBS)) {
  test(`every job in ${language} runs, with results and no warning`, { tag: "@sweep" }, async ({ app }) => {
    for (const name of titles) await runFromGallery(app, language, name);
  });
}
