import { Ellipsis, FilePlus, Play, TriangleAlert } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useMemo, useState } from "react";
import { MOST_TABS, namedInMain } from "../../languages/code-files.ts";
import { withCodeFiles } from "../../languages/languages.ts";
import { lacksRows } from "../../runner/run-result.ts";
import { formatArguments } from "../../workspace/arguments.ts";
import { baseName } from "../../workspace/workspace.ts";
import { IconButton } from "../components/IconButton.tsx";
import { Menu, type MenuProps } from "../components/Menu.tsx";
import { useLanguageTools } from "../components/use-language-tools.ts";
import { codeFileWords as words } from "../messages/code-file-words.ts";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { placeOfLine } from "../store/code-places.ts";
import { currentCodeFiles, currentDocument, latestResult, shownCodeFile } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import { makeMain } from "../workspaces/main-file.ts";
import "./code-tabs.css";

const MOST_RECENT = 3;

function failedFileName(state: PageState): string | undefined {
  const result = latestResult(state);
  const hasLine = result?.kind === "failed" && result.failure.line !== undefined && !lacksRows(result.failure);
  return hasLine ? placeOfLine(result.contents, result.failure.line!).file.name : undefined;
}

export function CodeTabs(): ReactElement {
  const files = usePage(currentCodeFiles);
  const shown = usePage(shownCodeFile).name;
  const failed = usePage(failedFileName);
  const isLocked = usePage((state) => state.shell.embedding?.isLocked ?? false);
  const args = usePage((state) => currentDocument(state).language === "java" && currentDocument(state).settings.args);
  const main = files[0]!.name;
  const usual = useMemo(
    () => (files.length > MOST_TABS ? [files[0]!, ...namedInMain(files).slice(0, 2)] : files).map(({ name }) => name),
    [files],
  );
  const [recent, setRecent] = useState<string[]>([]);
  if (!usual.includes(shown) && !recent.includes(shown)) setRecent([...recent, shown].slice(-MOST_RECENT));
  const names = [...new Set([...usual, ...recent, failed])].filter((name) =>
    files.some((file) => file.name === name),
  ) as string[];
  const labelOf = (name: string): string =>
    names.some((other) => other !== name && baseName(other) === baseName(name))
      ? name.split("/").slice(-2).join("/")
      : baseName(name);

  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const place = names.indexOf(shown);
    const next = { ArrowLeft: place - 1, ArrowRight: (place + 1) % names.length, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    actions.showCodeFile(names.at(next)!);
    ([...currentTarget.children].at(next) as HTMLElement).focus();
  }

  return (
    <>
      <div className="code-tab-rows">
        <div role="tablist" aria-label={words.tabs} onKeyDown={(event) => (onKeyDown(event), event.stopPropagation())}>
          {names.map((name) => (
            <button
              key={name}
              role="tab"
              aria-selected={name === shown}
              tabIndex={name === shown ? 0 : -1}
              title={[name, name === main && words.isMain, name === failed && words.hasError]
                .filter(Boolean)
                .join("\n")}
              onClick={() => actions.showCodeFile(name)}
            >
              {name === main && files.length > 1 && <Play size={10} aria-hidden />}
              <span>{labelOf(name)}</span>
              {name === failed && files.length > 1 && <TriangleAlert className="failed" size={12} aria-hidden />}
            </button>
          ))}
        </div>
        {files.length > MOST_TABS && (
          <button className="link" onClick={() => actions.showDialog("codeFiles")}>
            {words.all(files.length)}
          </button>
        )}
        {args && !isLocked && (
          <button className="link arguments" onClick={() => actions.showDialog("arguments")}>
            {words.withArguments(formatArguments(args))}
          </button>
        )}
      </div>
      {!isLocked && (
        <IconButton icon={FilePlus} label={text.code.addFile} onClick={() => actions.showDialog("addCode")} />
      )}
      {!isLocked && <FileMenu />}
    </>
  );
}

function FileMenu(): ReactElement {
  const document = usePage(currentDocument);
  const files = usePage(currentCodeFiles);
  const shown = usePage(shownCodeFile);
  const tools = useLanguageTools(document.language);
  const isMain = shown === files[0];
  const hasChoice = useMemo(() => files.slice(1).some((file) => tools?.isJob(file.text)), [files, tools]);
  const remove = (): void =>
    actions.editDocument(
      withCodeFiles(
        document,
        files.filter((file) => file !== shown),
      ),
      "deleted",
    );
  const items: MenuProps["items"] = [
    [words.makeMain, isMain ? undefined : () => makeMain(shown)],
    [words.chooseJob, hasChoice ? () => actions.showDialog("chooseJob") : undefined],
    [words.rename, () => actions.showDialog("renameCode")],
    [words.remove, isMain ? undefined : remove],
  ];
  if (document.language === "java") items.push([words.arguments, () => actions.showDialog("arguments")]);
  return (
    <Menu items={items}>
      <IconButton icon={Ellipsis} label={words.menu} />
    </Menu>
  );
}
