import { readFileSync } from "node:fs";
import { sketched } from "../src/testing/scripts.ts";
import { expectNoSeriousViolation } from "./axe.ts";
import { expect, test } from "./playground.ts";

const why = (app) => app.region("Why");
const fault = (name) => readFileSync(`src/explain/findings/faults/${name}.txt`, "utf8");

test("findings stand under their operators, the cause first, and the index leads to each", async ({ app, page }) => {
  await app.openScript(fault("wall-clock-watermark"));
  const groups = why(app).getByRole("group", { name: /^Findings in/ });
  await expect(groups.getByRole("article").getByRole("heading")).toHaveText([
    "The watermark is ahead of every timestamp",
    "5 rows were dropped as too late",
  ]);
  const index = why(app).getByRole("navigation", { name: "Findings by operator" }).getByRole("button");
  await expect(index).toHaveText(["watermarks 1", "window · apply 1"]);
  await expect(index.last()).toHaveAttribute("aria-current", "true");
  await expectNoSeriousViolation(page, "light", ".details");

  await index.last().press("Enter");
  await expect(groups.last()).toBeFocused();
  await expect(groups.last().getByRole("article")).toBeInViewport();
  await groups.first().getByRole("button", { name: "watermarks" }).click();
  await expect(groups.first().getByRole("heading", { name: "watermarks in view" })).toBeVisible();
  await expect(index.first()).toHaveAttribute("aria-current", "true");
});

test("timers that wait are told of like windows, and idleness fires them", async ({ app }) => {
  await app.openScript(fault("timers-wait"));
  await expect(why(app).getByRole("article", { name: "4 timers are waiting" })).toContainText(
    "held back by partition 1",
  );
  const finding = why(app).getByRole("article", { name: "An empty partition stops the watermark" });
  await finding.getByRole("button", { name: /idle/ }).click();
  await expect(finding).toHaveCount(0);
  await expect(app.rows("Output")).toHaveCount(3);
});

test("a note that does not bear on the run shows only beside its window", async ({ app }) => {
  await app.openScript(sketched("a@1547718199"));
  const note = why(app).getByText("The first window starts before the first event");
  const waiting = why(app).getByRole("article", { name: "1 window is waiting" });
  await expect(waiting).toBeVisible();
  await expect(note).toHaveCount(0);
  await waiting.getByRole("button", { name: /of key a/ }).click();
  await expect(note).toBeVisible();
});
