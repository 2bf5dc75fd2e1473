import { Download } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { LogLine, ResultLine } from "../../engine/outcome.ts";
import { resultsAsCsv, resultsAsJsonLines } from "../../export/results.ts";
import { standardOutputOf } from "../../runner/printed-lines.ts";
import type { JobDescription } from "../../trace/job.ts";
import { countUpTo, countWhile } from "../../trace/moments.ts";
import { IconButton } from "../components/IconButton.tsx";
import { moduleOnDemand } from "../components/lazy-module.ts";
import { Menu, type MenuProps } from "../components/Menu.tsx";
import { type Tab, TabbedPanel } from "../components/TabbedPanel.tsx";
import { SinkStatus } from "../connectors/SinkStatus.tsx";
import { text } from "../messages/text.ts";
import { memoized, useRestingMoment } from "../page/hooks.ts";
import { store, usePage } from "../page/page.ts";
import { download } from "../platform/download.ts";
import {
  currentDocument,
  isHeld,
  isRunning,
  javaRunOnShow,
  latestResult,
  shownResults,
  tracedRun,
} from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import { Console, useConsoleLines } from "./Console.tsx";
import { ResultTable } from "./ResultTable.tsx";
import { UntracedResults } from "./UntracedResults.tsx";

const words = text.output;

const resultsOnShow = (state: PageState): readonly ResultLine[] | undefined =>
  isHeld(state) ? undefined : shownResults(state);
const jobOnShow = (state: PageState): JobDescription | undefined => (tracedRun(state) ?? latestResult(state))?.job;

const hasTableResults = (state: PageState): boolean =>
  jobOnShow(state)?.operators.some(({ print, table }) => print && table) ?? false;

const NO_LOGS: readonly LogLine[] = [];
const systemOutOf = memoized((logs: readonly LogLine[]) => logs.filter((log) => log.level === "out" && !log.continues));

const useTableResults = moduleOnDemand(() => import("./TableResults.tsx"));
const useJavaOutput = moduleOnDemand(() => import("./JavaOutput.tsx"));

/** Each part follows the run by itself, so that a new one does not render the tabs again. */
export const OUTPUT_TABS: Tab[] = [
  { id: "output", name: words.title, badge: <ResultCount />, content: <Results />, tool: <DownloadMenu /> },
  { id: "console", name: words.console, badge: <LogCount />, content: <Console />, tool: <DownloadMenu /> },
];

export function OutputPanel(): ReactElement {
  const [chosen, choose] = useState<Tab["id"]>("output");
  return <TabbedPanel label={words.title} tabs={OUTPUT_TABS} chosen={chosen} choose={choose} />;
}

function Results(): ReactElement {
  const run = usePage(tracedRun);
  const results = usePage(resultsOnShow);
  const job = usePage(jobOnShow);
  const isComing = usePage((state) => !tracedRun(state) && isRunning(state));
  const isSql = usePage(hasTableResults);
  const sql = useTableResults(isSql);
  const javaRun = usePage(javaRunOnShow);
  const java = useJavaOutput(javaRun !== undefined);
  let table: ReactElement | undefined;
  if (javaRun) table = java ? <java.JavaOutput run={javaRun} /> : <></>;
  else if (isSql && (run ?? results))
    table = sql ? <sql.TableResults job={job!} results={run?.results ?? results!} run={run} /> : <></>;
  else if (run) table = <ResultTable run={run} />;
  else if (results && job) table = <UntracedResults results={results} job={job} />;
  return (
    <>
      {job?.operators.some(({ print }) => print?.target) && <SinkStatus />}
      {table ?? (!isComing && <p className="empty">{text.run.noResultsYet}</p>)}
    </>
  );
}

function DownloadMenu(): ReactNode {
  const hasResults = usePage((state) => resultsOnShow(state) !== undefined);
  const javaRun = usePage((state) => {
    const result = latestResult(state);
    return currentDocument(state).language !== "java"
      ? undefined
      : result?.kind === "untraced"
        ? result
        : tracedRun(state);
  });
  function save(name: string, write: typeof resultsAsCsv): void {
    const state = store.getState();
    download(name, write(resultsOnShow(state)!, jobOnShow(state)!, tracedRun(state)?.trace));
  }
  const items: MenuProps["items"] = hasResults
    ? [
        [words.asCsv, () => save("results.csv", resultsAsCsv)],
        [words.asJsonLines, () => save("results.jsonl", resultsAsJsonLines)],
      ]
    : [];
  if (javaRun) items.push([words.asText, () => download("output.txt", standardOutputOf(javaRun))]);
  return (
    items.length > 0 && (
      <Menu items={items}>
        <IconButton icon={Download} label={words.download} />
      </Menu>
    )
  );
}

function ResultCount(): ReactElement {
  const moment = useRestingMoment();
  const count = usePage((state) => {
    const run = tracedRun(state);
    const printed = systemOutOf(javaRunOnShow(state)?.logs ?? NO_LOGS);
    if (!run) return (resultsOnShow(state)?.length ?? 0) + printed.length;
    return countUpTo(run.results, moment) + countWhile(printed, (log) => run.trace.moments.at(log) <= moment);
  });
  return <Badge count={count} />;
}

function LogCount(): ReactElement {
  const { ignoredSettings, pastLogs } = useConsoleLines();
  return <Badge count={ignoredSettings.length + pastLogs} />;
}

function Badge({ count }: { count: number | undefined }): ReactElement | null {
  return count ? <span className="badge">{count.toLocaleString()}</span> : null;
}
