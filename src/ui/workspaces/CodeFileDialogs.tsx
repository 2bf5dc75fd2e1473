import { type ReactElement, useMemo, useState } from "react";
import { completedName, problemWithName, usedFiles } from "../../languages/code-files.ts";
import { LANGUAGES, withCodeFiles } from "../../languages/languages.ts";
import { missingClassOf } from "../../runner/run-result.ts";
import { formatArguments, parseArguments } from "../../workspace/arguments.ts";
import { baseName, type CodeFile, type Program } from "../../workspace/workspace.ts";
import { Dialog, Field } from "../components/Dialog.tsx";
import { pickFiles } from "../components/FilePicker.tsx";
import { useLanguageTools } from "../components/use-language-tools.ts";
import { codeFileWords as words } from "../messages/code-file-words.ts";
import { text } from "../messages/text.ts";
import { actions, store, usePage } from "../page/page.ts";
import { currentCodeFiles, currentDocument, latestFailure, shownCodeFile } from "../store/selectors.ts";
import "./code-files.css";
import { makeMain } from "./main-file.ts";

const EXAMPLE_NAMES = { typescript: "time.ts", sql: "job.sql", java: "Reading.java" };
/** A short list needs no search. */
const MOST_UNSEARCHED = 8;

function finishWith(files: readonly CodeFile[], gesture?: string): void {
  actions.showDialog(undefined);
  actions.editDocument(withCodeFiles(currentDocument(store.getState()), files), gesture);
}

function nameProblem(program: Program, name: string, oldName?: string): string | undefined {
  const problem = problemWithName(program, name, oldName);
  return problem && words.nameProblems[problem](problem === "taken" ? name : EXAMPLE_NAMES[program.language]);
}

function Problem({ children }: { children: string | false | undefined }): ReactElement | null {
  return children ? (
    <p className="caution" role="alert">
      {children}
    </p>
  ) : null;
}

/** With `isForClass` it asks for the class that the run lacked. */
export function AddCodeDialog({ isForClass = false }: { isForClass?: boolean }): ReactElement {
  const document = usePage(currentDocument);
  const files = usePage(currentCodeFiles);
  const [wanted] = useState(() => (isForClass ? missingClassOf(latestFailure(store.getState())) : undefined));
  const [typed, setTyped] = useState("");
  const [code, setCode] = useState("");
  const [isTried, setTried] = useState(false);
  const suggested = LANGUAGES[document.language].fileNameOf?.(code) ?? wanted ?? "";
  const name = completedName(document, typed.trim() || suggested);
  const problem = nameProblem(document, name);
  const buttons = (
    <>
      {document.language === "java" && (
        <button type="button" className="button" onClick={() => (actions.showDialog(undefined), pickFiles())}>
          {words.chooseFiles}
        </button>
      )}
      <button className="button primary">{words.add}</button>
    </>
  );
  const nameField = (
    <Field label={words.name}>
      <input
        type="text"
        value={typed}
        placeholder={completedName(document, suggested)}
        spellCheck={false}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Field>
  );
  return (
    <Dialog
      title={wanted ? words.pasting(wanted) : text.code.addFile}
      size="medium"
      actions={buttons}
      onSubmit={() => (problem ? setTried(true) : finishWith([...files, { name, text: code }]))}
    >
      {!wanted && nameField}
      <Field label={words.code}>
        <textarea
          rows={12}
          wrap="off"
          spellCheck={false}
          placeholder={words.codeHint}
          onChange={({ target }) => setCode(target.value)}
        />
      </Field>
      {wanted && nameField}
      <Problem>{isTried && problem}</Problem>
    </Dialog>
  );
}

export function RenameCodeDialog(): ReactElement {
  const document = usePage(currentDocument);
  const files = usePage(currentCodeFiles);
  const shown = usePage(shownCodeFile);
  const [typed, setTyped] = useState(shown.name);
  const name = completedName(document, typed);
  const problem = typed === shown.name ? undefined : nameProblem(document, name, shown.name);
  function rename(): void {
    if (typed === shown.name || name === shown.name) actions.showDialog(undefined);
    else if (!problem) finishWith(files.with(files.indexOf(shown), { name, text: shown.text }));
  }
  return (
    <Dialog
      title={words.renaming(baseName(shown.name))}
      actions={<button className="button primary">{text.work.renameIt}</button>}
      onSubmit={rename}
    >
      <Field label={words.name}>
        <input type="text" value={typed} spellCheck={false} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}

/** Lists all the files, to open one, or with `isForJob` those that can be run, to choose one. */
export function CodeFilesDialog({ isForJob = false }: { isForJob?: boolean }): ReactElement {
  const files = usePage(currentCodeFiles);
  const isLocked = usePage((state) => state.shell.embedding?.isLocked ?? false);
  const tools = useLanguageTools(usePage((state) => currentDocument(state).language));
  const jobs = useMemo(() => files.filter((file) => tools?.isJob(file.text)), [files, tools]);
  const used = useMemo(() => usedFiles(files), [files]);
  const [query, setQuery] = useState("");
  const listed = isForJob ? jobs : files;
  const found = listed
    .filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

  function open({ name }: CodeFile): void {
    actions.showDialog(undefined);
    actions.showCodeFile(name);
  }
  function run(file: CodeFile): void {
    if (file !== files[0]) makeMain(file);
    open(file);
  }
  const choose = isForJob ? run : open;
  return (
    <Dialog
      title={isForJob ? words.choosingJob : words.tabs}
      size="medium"
      isBusy={!tools}
      onSubmit={() => found[0] && choose(found[0])}
    >
      {isForJob && tools && <p>{words.aboutJobs(jobs.length)}</p>}
      {files.length > MOST_UNSEARCHED && (
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      {tools && found.length === 0 && <p className="muted">{words.noMatch}</p>}
      {found.length > 0 && (
        <ul className="file-list" aria-label={words.tabs}>
          {found.map((file) => (
            <li key={file.name}>
              <button type="button" title={file.name} onClick={() => choose(file)}>
                <b>{baseName(file.name)}</b> <span className="muted">{folderOf(file)}</span>
              </button>
              {file === files[0] && <span className="muted">{words.isRun}</span>}
              {file !== files[0] && !isForJob && !isLocked && jobs.includes(file) && (
                <button
                  type="button"
                  className="button"
                  aria-label={words.runFile(file.name)}
                  onClick={() => run(file)}
                >
                  {words.run}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {!isForJob && !isLocked && used.length < files.length && (
        <button type="button" className="link" onClick={() => finishWith(used, "deleted")}>
          {words.prune(files.length - used.length)}
        </button>
      )}
    </Dialog>
  );
}

/** In a Maven project, its module and its package. */
function folderOf({ name }: CodeFile): string {
  const folder = name.replace(/\/?[^/]*$/, "");
  const [, module, inSources] = /(?:^|([^/]+)\/)src\/main\/java\/?(.*)/.exec(folder) ?? [];
  return inSources === undefined ? folder : [module, inSources.replaceAll("/", ".")].filter(Boolean).join(" · ");
}

export function ArgumentsDialog(): ReactElement {
  const [typed, setTyped] = useState(() => formatArguments(currentDocument(store.getState()).settings.args ?? []));
  const [isTried, setTried] = useState(false);
  const args = parseArguments(typed);
  function save(): void {
    if (!args) return setTried(true);
    actions.showDialog(undefined);
    actions.changeSettings({ args: args.length > 0 ? args : undefined });
  }
  return (
    <Dialog
      title={words.argumentsTitle}
      actions={<button className="button primary">{words.save}</button>}
      onSubmit={save}
    >
      <Field label={words.argumentsLabel}>
        <input
          type="text"
          value={typed}
          placeholder="--input orders.csv --window 10"
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      <p className="muted">{words.argumentsHint}</p>
      <Problem>{isTried && !args && words.openQuote}</Problem>
    </Dialog>
  );
}
