import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectNoSeriousViolation(page, colorScheme, within = "html") {
  // The themes differ only in their colours.
  const scope = colorScheme === "dark" && { runOnly: ["color-contrast", "link-in-text-block"] };
  // The sandbox's frame runs no outside script, and has nothing to show.
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    .exclude("iframe")
    .setLegacyMode()
    .options({ iframes: false, resultTypes: ["violations"], ...scope })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    ),
  ).toEqual([]);
}
