import { Moon, Sun } from "lucide-react";
import type { ReactElement } from "react";
import { describeMillis } from "../../time/duration.ts";
import { text } from "../messages/text.ts";
import { changeSettings, openDocument } from "../state/documents.ts";
import { currentDocument, type PipelineDocument, usePage } from "../state/store.ts";
import { setTheme, useTheme } from "../state/theme.ts";
import { IconButton } from "./IconButton.tsx";

const words = text.header;
const BOUNDEDNESS = { code: undefined, ends: true, open: false };

export function Header(): ReactElement {
  const isBusy = usePage((state) => state.isBusy);
  const isDark = useTheme() === "dark";
  return (
    <header className="header">
      <h1>
        <img src="./icon.svg" alt="" />
        {text.name}
      </h1>
      <DocumentPicker />
      <span className="busy" data-busy={isBusy} aria-hidden>
        {words.running}
      </span>
      <RunSettingsBar />
      <IconButton
        icon={isDark ? Sun : Moon}
        label={isDark ? words.toLight : words.toDark}
        onClick={() => setTheme(isDark ? "light" : "dark")}
      />
    </header>
  );
}

function DocumentPicker(): ReactElement {
  const documents = usePage((state) => state.documents);
  const documentId = usePage((state) => state.documentId);
  const option = ({ id, example, code, original }: PipelineDocument): ReactElement => {
    const title = example ? text.examples[example] : id;
    return (
      <option key={id} value={id}>
        {code === original ? title : words.edited(title)}
      </option>
    );
  };
  const opened = documents.filter(({ example }) => !example);
  return (
    <select
      className="document-picker"
      aria-label={words.pipeline}
      value={documentId}
      onChange={({ target }) => openDocument(target.value)}
    >
      <optgroup label={words.examples}>{documents.filter(({ example }) => example).map(option)}</optgroup>
      {opened.length > 0 && <optgroup label={words.opened}>{opened.map(option)}</optgroup>}
    </select>
  );
}

function RunSettingsBar(): ReactElement {
  const { id, settings } = usePage(currentDocument);
  const job = usePage((state) => state.lastRun.job ?? state.picture?.trace.job);
  const interval = job?.watermarkInterval ?? 200;
  return (
    <div className="run-settings">
      {job?.operators.some(({ source }) => source?.origin === "function") && (
        <label>
          {words.cutOff}
          <input
            key={id}
            type="number"
            min={1}
            defaultValue={settings.cutOff / 1000}
            onChange={({ target }) =>
              target.valueAsNumber > 0 && changeSettings({ cutOff: Math.ceil(target.valueAsNumber * 1000) })
            }
          />
          {words.seconds}
        </label>
      )}
      <label>
        {words.input}
        <select
          value={settings.bounded === undefined ? "code" : settings.bounded ? "ends" : "open"}
          onChange={({ target }) => changeSettings({ bounded: BOUNDEDNESS[target.value as keyof typeof BOUNDEDNESS] })}
        >
          <option value="code">{words.asWritten}</option>
          <option value="ends">{words.ends}</option>
          <option value="open">{words.staysOpen}</option>
        </select>
      </label>
      <label>
        {words.watermarks}
        <select
          value={settings.watermarkPerRecord ? "record" : "tick"}
          onChange={({ target }) => changeSettings({ watermarkPerRecord: target.value === "record" })}
        >
          <option value="tick">{interval > 0 ? words.every(describeMillis(interval)) : words.noTicks}</option>
          <option value="record">{words.perRecord}</option>
        </select>
      </label>
    </div>
  );
}
