import * as Tabs from "@radix-ui/react-tabs";
import { Download, Plus, Trash2, TriangleAlert, WrapText } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { AS_LINES, rowsOf } from "../../runner/input-rows.ts";
import { type DataFile, dataOf } from "../../workspace/workspace.ts";
import { pickFiles } from "../components/FilePicker.tsx";
import { IconButton } from "../components/IconButton.tsx";
import { Menu, type MenuProps } from "../components/Menu.tsx";
import { FilterButton } from "../components/filter/FilterBar.tsx";
import { text } from "../messages/text.ts";
import { memoized, usePageData } from "../page/hooks.ts";
import { actions, store, usePage } from "../page/page.ts";
import { download } from "../platform/download.ts";
import { currentDocument, isEmbedded, jobOf, tracedRun } from "../store/selectors.ts";
import type { DialogName, PageState } from "../store/state.ts";
import { FileStart, UnreadFileHint } from "./FileHints.tsx";
import "./input.css";
import { type InputTab, inputTabsOf } from "./input-tabs.ts";
import { PaceList } from "./PaceList.tsx";
import { RecordTable } from "./RecordTable.tsx";
import { RowTable } from "./RowTable.tsx";

const MissingRows = lazy(() => import("./MissingRows.tsx"));

/** A project may bring dozens of files that the job does not read. They then go in a menu. */
const MOST_UNREAD_TABS = 4;

const remembering = memoized(inputTabsOf);
const tabsIn = (state: PageState): InputTab[] => remembering(currentDocument(state), jobOf(state), tracedRun(state));
const currentTab = (state: PageState): InputTab | undefined =>
  tabsIn(state).find(({ id }) => id === state.view.inputTab) ??
  tabsIn(state).find(({ missing }) => missing) ??
  tabsIn(state).find(({ operator }) => operator !== undefined && operator === state.view.cuedSource) ??
  tabsIn(state)[0];
const currentFile = (state: PageState): DataFile | undefined =>
  currentDocument(state).files.find(({ name }) => name === currentTab(state)?.input?.name);

/**
 * The panel selects only names from the store, so that a new run or an edited row does not re-render the tabs and
 * buttons.
 */
export function InputPanel(): ReactElement {
  const tabs = usePageData((state) =>
    tabsIn(state).map(({ id, name, missing, source, operator }) => ({
      id,
      name,
      isMissing: !!missing,
      isRead: !!(missing ?? source) || operator !== undefined,
    })),
  );
  const currentId = usePage((state) => currentTab(state)?.id);
  const canManage = !usePage(isEmbedded);
  const file = usePage((state) => currentFile(state)?.name);
  const key = `${usePage((state) => state.documents.currentId)} ${currentId}`;
  const [shownAsLines, showAsLines] = useState<string>();
  const asLines = shownAsLines === key;
  const format = usePage((state) => {
    const tab = currentTab(state);
    return currentFile(state) && rowsOf(currentDocument(state), tab!.input!, tab!.source?.file)?.format;
  });

  const table = usePageData((state) => {
    const source = currentTab(state)?.source;
    if (source?.origin === "socket" && currentDocument(state).language === "java")
      return { name: source.input!, canCapture: false };
    return source?.standIn && { name: source.standIn.table, canCapture: !source.standIn.isPath };
  });

  const unread = tabs.filter(({ id, isRead }) => !isRead && id !== currentId);
  const tucked = unread.length > MOST_UNREAD_TABS ? unread : [];

  // A tab's value becomes part of its element's id, which can have no spaces.
  const valueOf = (id: string): string => String(tabs.findIndex((tab) => tab.id === id));

  return (
    <Tabs.Root
      asChild
      value={currentId === undefined ? "" : valueOf(currentId)}
      onValueChange={(value) => actions.showInputTab(tabs[Number(value)]!.id)}
    >
      <section className="panel" aria-label={text.input.title}>
        <header className="panel-head wrapping input-head">
          <Tabs.List className="tabs" aria-label={text.input.title}>
            {tabs
              .filter((tab) => !tucked.includes(tab))
              .map(({ id, name, isMissing }) => (
                <Tabs.Trigger key={id} value={valueOf(id)}>
                  {isMissing && <TriangleAlert className="missing-mark" size={12} aria-hidden />}
                  {name}
                </Tabs.Trigger>
              ))}
          </Tabs.List>
          {tucked.length > 0 && (
            <Menu items={tucked.map(({ id, name }) => [name, () => actions.showInputTab(id)])}>
              <button
                className="link"
                title={text.input.otherFiles(tucked.length)}
                aria-label={text.input.otherFiles(tucked.length)}
              >
                +{tucked.length}
              </button>
            </Menu>
          )}
          <div className="input-tools">
            <PaceList />
            {currentId !== undefined && <FilterButton place="input" />}
            {format && (format !== "text" || asLines) && (
              <IconButton
                icon={WrapText}
                label={text.input.asLines}
                aria-pressed={asLines}
                onClick={() => {
                  actions.select(undefined);
                  showAsLines(asLines ? undefined : key);
                }}
              />
            )}
            {file && (
              <IconButton
                icon={Download}
                label={text.input.download(file)}
                onClick={() => download(file, [currentFile(store.getState())!.bytes as BlobPart])}
              />
            )}
            {file && canManage && (
              <IconButton icon={Trash2} label={text.files.remove(file)} onClick={() => actions.removeFile(file)} />
            )}
            {canManage && (
              <Menu
                items={[
                  [text.files.choose, pickFiles],
                  [text.files.paste, () => actions.showDialog("paste")],
                  [text.files.generate, () => actions.showDialog("generate")],
                  ...(table === undefined ? [] : tableItems(table.name, table.canCapture)),
                ]}
              >
                <button className="button">
                  <Plus size={14} aria-hidden />
                  {text.files.add}
                </button>
              </Menu>
            )}
          </div>
        </header>
        {currentId !== undefined && (
          <Tabs.Content key={key} value={valueOf(currentId)} className="tab-content" tabIndex={-1}>
            <TabContent asLines={asLines} />
          </Tabs.Content>
        )}
      </section>
    </Tabs.Root>
  );
}

/** The menu items that give new rows to the table, topic or socket in view. */
function tableItems(table: string, canCapture: boolean): MenuProps["items"] {
  function ask(dialog: DialogName): void {
    actions.showInputTab(currentTab(store.getState())!.input!.name);
    actions.showDialog(dialog);
  }
  const items: MenuProps["items"] = [
    [text.files.generateFor(table), () => ask("generateRows")],
    [text.files.captureFor(table), () => ask("captureRows")],
  ];
  return canCapture ? items : items.slice(0, 1);
}

function TabContent({ asLines }: { asLines: boolean }): ReactElement {
  const tab = usePage(currentTab);
  const file = usePage(currentFile);
  return (
    <>
      {file && !tab?.source && <UnreadFileHint file={file} />}
      {tab?.missing && (
        <Suspense>
          <MissingRows operator={tab.missing} />
        </Suspense>
      )}
      {tab && <Rows tab={tab} asLines={asLines} />}
    </>
  );
}

/** Shows the document's rows. If they cannot be parsed here, it shows the rows from a run on the same data. */
function Rows({ tab, asLines }: { tab: InputTab; asLines: boolean }): ReactElement | undefined {
  const { input, source, operator } = tab;
  const document = usePage(currentDocument);
  const run = usePage(tracedRun);
  const rows = input && rowsOf(document, input, asLines ? AS_LINES : source?.file);
  if (rows)
    return (
      <RowTable
        name={tab.name}
        input={input}
        rows={rows}
        table={source?.standIn}
        isExplained={tab.missing !== undefined}
        operator={asLines ? undefined : operator}
      />
    );
  const data = input && dataOf(document, input);
  if (run && operator !== undefined && data === (input && dataOf(run.contents, input)))
    return <RecordTable run={run} operator={operator} />;
  return data && "bytes" in data ? <FileStart file={data} /> : undefined;
}
