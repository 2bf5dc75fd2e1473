import { cases } from "../conformance/cases.ts";
import { expect, test } from "./playground.ts";

const BATCHES = 6;

for (let batch = 0; batch < BATCHES; batch++) {
  test(
    `the page's workers do as Flink did, and each run is drawn (part ${batch + 1})`,
    { tag: "@sweep" },
    async ({ app, page }) => {
      test.slow();
      for (const { name, source, failAt, problemWith } of cases.filter((_, index) => index % BATCHES === batch)) {
        await (failAt.length > 0 ? app.openWorkspace(source, { failAt }, name) : app.openScript(source, `${name}.ts`));
        const [failure] = await app.failure.allTextContents();
        expect(problemWith(failure ? "" : await app.downloadResults(), failure), name).toBeUndefined();
        await expect(page.getByText("could not be drawn"), name).toHaveCount(0);
      }
    },
  );
}
