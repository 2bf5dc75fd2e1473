import { Download } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { LogLine, ResultLine } from "../../engine/outcome.ts";
import { resultsAsCsv, resultsAsJsonLines } from "../../export/results.ts";
import { hasTransactions } from "../../runner/committed-run.ts";
import { standardOutputOf } from "../../runner/printed-lines.ts";
import type { TracedRun, UntracedRun } from "../../runner/run-result.ts";
import type { JobDescription } from "../../trace/job.ts";
import { countUpTo, countWhile } from "../../trace/moments.ts";
import { IconButton } from "../components/IconButton.tsx";
import { moduleOnDemand } from "../components/lazy-module.ts";
import { Menu, type MenuProps } from "../components/Menu.tsx";
import { type Tab, TabbedPanel } from "../components/TabbedPanel.tsx";
import { FilterButton } from "../components/filter/FilterBar.tsx";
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
  shownRun,
  tracedRun,
} from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import { Console, useConsoleLines } from "./Console.tsx";
import { ResultTable } from "./ResultTable.tsx";
import { UntracedResults } from "./UntracedResults.tsx";
import { asShown, TransactionSwitch } from "./transactions.tsx";

const words = text.output;

function runOnShow(state: PageState): TracedRun | UntracedRun | undefined {
  const run = shownRun(state);
  return run && asShown(state, run);
}

const resultsOnShow = (state: PageState): readonly ResultLine[] | undefined =>
  isHeld(state) ? undefined : runOnShow(state)?.results;
const jobOnShow = (state: PageState): JobDescription | undefined => (tracedRun(state) ?? latestResult(state))?.job;

const hasTableResults = (state: PageState): boolean =>
  jobOnShow(state)?.operators.some(({ print, table }) => print && table) ?? false;

const NO_LOGS: readonly LogLine[] = [];
const systemOutOf = memoized((logs: readonly LogLine[]) => logs.filter((log) => log.level === "out" && !log.continues));

const useTableResults = moduleOnDemand(() => import("./TableResults.tsx"));
const useJavaOutput = moduleOnDemand(() => import("./JavaOutput.tsx"));

/** Each part subscribes to the run itself, so that a new run does not re-render the tabs. */
export const OUTPUT_TABS: Tab[] = [
  {
    id: "output",
    name: words.title,
    badge: <ResultCount />,
    content: <Results />,
    tool: (
      <>
        <FilterButton place="output" />
        <DownloadMenu />
      </>
    ),
  },
  { id: "console", name: words.console, badge: <LogCount />, content: <Console />, tool: <DownloadMenu /> },
];

export function OutputPanel(): ReactElement {
  const [chosen, choose] = useState<Tab["id"]>("output");
  return <TabbedPanel label={words.title} tabs={OUTPUT_TABS} chosen={chosen} choose={choose} />;
}

function Results(): ReactElement {
  const whole = usePage(shownRun);
  const run = usePage(runOnShow);
  const isComing = usePage((state) => !tracedRun(state) && isRunning(state));
  const isSql = usePage(hasTableResults);
  const sql = useTableResults(isSql);
  const javaRun = usePage(javaRunOnShow);
  const java = useJavaOutput(javaRun !== undefined);
  let table: ReactElement | undefined;
  if (javaRun) table = java ? <java.JavaOutput run={run ?? javaRun} /> : <></>;
  else if (run && isSql) table = sql ? <sql.TableResults run={run} /> : <></>;
  else if (run) table = run.kind === "traced" ? <ResultTable run={run} /> : <UntracedResults run={run} />;
  return (
    <>
      {run?.job.operators.some(({ print }) => print?.target) && <SinkStatus />}
      {whole && hasTransactions(whole) && <TransactionSwitch run={whole} />}
      {table ?? (!isComing && <p className="empty">{text.run.noResultsYet}</p>)}
    </>
  );
}

function DownloadMenu(): ReactNode {
  const hasResults = usePage((state) => resultsOnShow(state) !== undefined);
  const javaRun = usePage((state) => {
    const result = latestResult(state);
    const run = result?.kind === "untraced" ? result : tracedRun(state);
    return currentDocument(state).language === "java" && !isHeld(state) ? run && asShown(state, run) : undefined;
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
    const run = runOnShow(state);
    const javaRun = javaRunOnShow(state);
    const printed = systemOutOf((javaRun && (run ?? javaRun).logs) ?? NO_LOGS);
    if (run?.kind !== "traced") return (resultsOnShow(state)?.length ?? 0) + printed.length;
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
