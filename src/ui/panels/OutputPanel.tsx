import * as Tabs from "@radix-ui/react-tabs";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { spellAsJson } from "../../runtime/spelling.ts";
import { text } from "../messages/text.ts";
import { download } from "../shell/download.ts";
import { IconButton } from "../shell/IconButton.tsx";
import { type Picture, usePage } from "../state/store.ts";
import { Console, consoleLineCount } from "./Console.tsx";
import { ResultTable } from "./ResultTable.tsx";

const words = text.output;

export function OutputPanel(): ReactElement {
  const picture = usePage((state) => state.picture);
  const lineCount = usePage((state) => consoleLineCount(state.lastRun));
  return (
    <Tabs.Root asChild defaultValue="output">
      <section className="panel" aria-label={words.title}>
        <header className="panel-head">
          <Tabs.List className="tabs" aria-label={words.title}>
            <Tabs.Trigger value="output">
              {words.title} <Badge count={picture?.results.length} />
            </Tabs.Trigger>
            <Tabs.Trigger value="console">
              {words.console} <Badge count={lineCount} />
            </Tabs.Trigger>
          </Tabs.List>
          {picture && <IconButton icon={Download} label={words.download} onClick={() => downloadResults(picture)} />}
        </header>
        <Tabs.Content value="output" className="tab-content" tabIndex={-1}>
          {picture && <ResultTable picture={picture} />}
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

/** The same lines as `tidemark run --format jsonl` prints. */
function downloadResults({ results, trace }: Picture): void {
  download(
    "results.jsonl",
    results.map((result) => `${spellAsJson(result, trace.job)}\n`),
  );
}
