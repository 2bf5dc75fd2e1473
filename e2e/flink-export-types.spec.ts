import { expect, linkTo, Playground, test } from "./playground.ts";

const code = `import { StreamExecutionEnvironment } from "tidemark";
interface Hit { status: number; seconds: number }
const env = StreamExecutionEnvironment.getExecutionEnvironment();
env.fromElements("200 0.25", "404 2")
  .map((line): Hit => ({ status: Number(line.slice(0, 3)), seconds: Number(line.slice(4)) }))
  .map((hit) => hit.status + hit.seconds)
  .print();
env.execute();`;

test("an export takes its number types from what the page's run carried", async ({ page }) => {
  const app = await new Playground(page).open(linkTo({ name: "Hits", code }));
  await app.choose("Export", "Flink project");
  await expect(app.dialog.getByRole("list", { name: "Notes" })).toContainText(
    "Line 5 This run had only whole numbers in status",
  );
  await app.dialog.getByRole("radio", { name: "Hit.java" }).press("Space");
  await expect(app.region("src/main/java/com/example/Hit.java")).toContainText("Hit(long status, double seconds)");
});
