import { Moon, Redo2, Sun, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { describeMillis } from "../../time/duration.ts";
import { text } from "../messages/text.ts";
import { changeSettings, openDocument } from "../state/documents.ts";
import { currentDocument, isEdited, type PipelineDocument, usePage } from "../state/store.ts";
import { setTheme, useTheme } from "../state/theme.ts";
import { redo, undo } from "../state/undo.ts";
import { IconButton } from "./IconButton.tsx";

const words = text.header;
const ZONES = [
  ...new Set(["UTC", new Intl.DateTimeFormat().resolvedOptions().timeZone, ...Intl.supportedValuesOf("timeZone")]),
];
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
      <div className="undo">
        <IconButton
          icon={Undo2}
          label={words.undo}
          disabled={usePage(({ past }) => past.length === 0)}
          onClick={undo}
        />
        <IconButton
          icon={Redo2}
          label={words.redo}
          disabled={usePage(({ future }) => future.length === 0)}
          onClick={redo}
        />
      </div>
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
  const option = (document: PipelineDocument): ReactElement => {
    const { id, example } = document;
    const title = example ? text.examples[example] : id;
    return (
      <option key={id} value={id}>
        {isEdited(document) ? words.edited(title) : title}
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
  const timeDisplay = usePage((state) => state.timeDisplay);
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
        <Caption name={words.input} overrides={settings.bounded !== undefined} />{" "}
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
        <Caption name={words.watermarks} overrides={settings.watermarkPerRecord} />{" "}
        <select
          value={settings.watermarkPerRecord ? "record" : "tick"}
          onChange={({ target }) => changeSettings({ watermarkPerRecord: target.value === "record" })}
        >
          <option value="tick">{interval > 0 ? words.every(describeMillis(interval)) : words.noTicks}</option>
          <option value="record">{words.perRecord}</option>{" "}
        </select>{" "}
      </label>
      <label>
        {words.time}
        <select
          className="time-display"
          value={timeDisplay}
          onChange={({ target }) => usePage.setState({ timeDisplay: target.value })}
        >
          {(["auto", "relative", "epoch"] as const).map((display) => (
            <option key={display} value={display}>
              {words[display]}
            </option>
          ))}
          <optgroup label={words.zones}>
            {ZONES.map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </optgroup>
        </select>
      </label>
    </div>
  );
}

function Caption({ name, overrides }: { name: string; overrides: boolean }): ReactElement {
  return (
    <span className="caption">
      {name}
      {overrides && <small> {words.overrides}</small>}
    </span>
  );
}
