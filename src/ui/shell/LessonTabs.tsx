import type { ReactElement } from "react";
import { SidePanel } from "../components/TabbedPanel.tsx";
import { useDetailTabs } from "../details/Details.tsx";
import { text } from "../messages/text.ts";
import { OUTPUT_TABS } from "../output/OutputPanel.tsx";

/** Under a lesson, the output and the explanations share a panel. */
export function LessonTabs(): ReactElement {
  return <SidePanel label={text.output.title} tabs={[...OUTPUT_TABS, ...useDetailTabs()]} />;
}
