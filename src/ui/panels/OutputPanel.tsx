import * as Tabs from "@radix-ui/react-tabs";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { resultsAsCsv, resultsAsJsonLines } from "../../export/results.ts";
import { text } from "../messages/text.ts";
import { download } from "../shell/download.ts";
import { IconButton } from "../shell/IconButton.tsx";
import { Menu } from "../shell/Menu.tsx";
import { usePage } from "../state/store.ts";
import { Console, consoleLineCount } from "./Console.tsx";
import { ResultTable } from "./ResultTable.tsx";
import { UntracedResults } from "./UntracedResults.tsx";

const words = text.output;

export function OutputPanel(): ReactElement {
  const picture = usePage((state) => state.picture);
  const lastRun = usePage((state) => state.lastRun);
  const lineCount = consoleLineCount(lastRun);
  const results = picture?.results ?? lastRun.untraced;
  const job = picture?.trace.job ?? lastRun.job;
  return (
    <Tabs.Root asChild defaultValue="output">
      <section className="panel" aria-label={words.title}>
        <header className="panel-head">
          <Tabs.List className="tabs" aria-label={words.title}>
            <Tabs.Trigger value="output">
              {words.title} <Badge count={results?.length} />
            </Tabs.Trigger>
            <Tabs.Trigger value="console">
              {words.console} <Badge count={lineCount} />
            </Tabs.Trigger>
          </Tabs.List>
          {results && job && (
            <Menu
              items={[
                [words.asCsv, () => download("results.csv", resultsAsCsv(results, job))],
                [words.asJsonLines, () => download("results.jsonl", resultsAsJsonLines(results, job))],
              ]}
            >
              <IconButton icon={Download} label={words.download} />
            </Menu>
          )}
        </header>
        <Tabs.Content value="output" className="tab-content" tabIndex={-1}>
          {picture ? (
            <ResultTable picture={picture} />
          ) : (
            results && job && <UntracedResults results={results} job={job} />
          )}
        </Tabs.Content>
        <Tabs.Content value="console" className="tab-content" tabIndex={-1}>
          <Console />
        </Tabs.Content>
      </section>
    </Tabs.Root>
  );
}

function Badge({ count }: { count: number | undefined }): ReactElement | null {
  return count ? <span className="badge">{count.toLocaleString()}</span> : null;
}
