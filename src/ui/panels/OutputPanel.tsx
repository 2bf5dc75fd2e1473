import { Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import { resultsAsCsv, resultsAsJsonLines } from "../../export/results.ts";
import { SinkStatus } from "../connectors/SinkStatus.tsx";
import { text } from "../messages/text.ts";
import { download } from "../shell/download.ts";
import { IconButton } from "../shell/IconButton.tsx";
import { Menu } from "../shell/Menu.tsx";
import { isHeld, usePage } from "../state/store.ts";
import { Console, consoleLineCount, useShownRun } from "./Console.tsx";
import { ResultTable } from "./ResultTable.tsx";
import { type Tab, TabbedPanel } from "./TabbedPanel.tsx";
import { UntracedResults } from "./UntracedResults.tsx";

const words = text.output;

export function useOutputTabs(): Tab[] {
  const picture = usePage((state) => state.picture);
  const lastRun = useShownRun();
  const isOpen = !usePage(isHeld);
  const results = isOpen ? (picture?.results ?? lastRun.untraced) : undefined;
  const job = picture?.trace.job ?? lastRun.job;
  const tool = results && job && (
    <Menu
      items={[
        [words.asCsv, () => download("results.csv", resultsAsCsv(results, job))],
        [words.asJsonLines, () => download("results.jsonl", resultsAsJsonLines(results, job))],
      ]}
    >
      <IconButton icon={Download} label={words.download} />
    </Menu>
  );
  const table = picture ? (
    <ResultTable picture={picture} />
  ) : (
    results && job && <UntracedResults results={results} job={job} />
  );
  const content = (
    <>
      {job?.operators.some(({ print }) => print?.target) && <SinkStatus />}
      {table}
    </>
  );
  return [
    { id: "output", name: words.title, badge: <Badge count={results?.length} />, content, tool },
    {
      id: "console",
      name: words.console,
      badge: <Badge count={consoleLineCount(lastRun)} />,
      content: <Console />,
      tool,
    },
  ];
}

export function OutputPanel(): ReactElement {
  const [chosen, choose] = useState<Tab["id"]>("output");
  return <TabbedPanel label={words.title} tabs={useOutputTabs()} chosen={chosen} choose={choose} />;
}

function Badge({ count }: { count: number | undefined }): ReactElement | null {
  return count ? <span className="badge">{count.toLocaleString()}</span> : null;
}
