import { sqlCases } from "../conformance/sql-cases.ts";
import { expect, test } from "./playground.ts";

const BATCHES = 4;

for (let batch = 0; batch < BATCHES; batch++) {
  test(
    `SQL in the page does as Flink did, and each run is drawn (part ${batch + 1})`,
    { tag: "@sweep" },
    async ({ app, page }) => {
      test.slow();
      for (const { name, source, files, problemWith } of sqlCases.filter((_, index) => index % BATCHES === batch)) {
        await app.openSql(source, files, `${name}.sql`);
        const [failure] = await app.failure.allTextContents();
        expect.soft(problemWith(failure ? "" : await app.downloadResults(), failure), name).toBeUndefined();
        expect.soft(await page.getByText("could not be drawn").count(), name).toBe(0);
      }
    },
  );
}
