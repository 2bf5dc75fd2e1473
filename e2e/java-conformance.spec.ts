import { javaCases } from "../conformance/java-cases.ts";
import { expect, test } from "./playground.ts";

const BATCHES = 3;

for (let batch = 0; batch < BATCHES; batch++) {
  test(
    `Java in the page prints what Flink did, and each run is drawn (part ${batch + 1})`,
    { tag: "@sweep" },
    async ({ app, page }) => {
      test.slow();
      for (const { name, code, files, socket, problemWith } of javaCases.filter(
        (_, index) => index % BATCHES === batch,
      )) {
        const data = Object.entries(files).map(([path, text]) => [path.split("/").at(-1), text]);
        await app.openFiles({ ...code, ...Object.fromEntries(data) });
        if (socket !== undefined) {
          await page.getByRole("combobox", { name: "Input" }).selectOption("ends");
          await app.pick("socket.txt", socket);
          await app.button(/^Use as the rows of/).click();
          await expect(app.rows("Input").first()).toBeVisible();
          await app.settled();
        }
        const [failure] = await app.failure.allTextContents();
        expect
          .soft(problemWith(failure ? "" : await app.downloadResults("Standard output"), failure), name)
          .toBeUndefined();
        expect.soft(await page.getByText("could not be drawn").count(), name).toBe(0);
      }
    },
  );
}
