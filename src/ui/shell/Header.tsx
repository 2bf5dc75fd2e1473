import { ExternalLink, GraduationCap, Languages, Moon, Redo2, Share2, Sun, Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { describeMillis } from "../../time/duration.ts";
import { IconButton } from "../components/IconButton.tsx";
import { switchLanguage } from "../messages/language.ts";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { setTheme, useTheme } from "../platform/theme.ts";
import { ZONES } from "../platform/zones.ts";
import { useLink } from "../sharing/use-link.ts";
import { titleOf } from "../store/document.ts";
import { currentDocument, currentEntry, jobOf } from "../store/selectors.ts";
import { WorkspaceBar } from "../workspaces/WorkspaceBar.tsx";

const words = text.header;
const DISPLAYS = ["auto", "relative", "epoch"] as const;
const BOUNDEDNESS = { code: undefined, ends: true, open: false };

export function Header(): ReactElement {
  const isDark = useTheme() === "dark";
  return (
    <header className="header">
      <h1>
        <img src="./icon.svg" alt="" />
        {text.name}
      </h1>
      <WorkspaceBar />
      <div className="undo">
        <IconButton
          icon={Undo2}
          label={words.undo}
          disabled={usePage((state) => currentEntry(state).past.length === 0)}
          onClick={actions.undo}
        />
        <IconButton
          icon={Redo2}
          label={words.redo}
          disabled={usePage((state) => currentEntry(state).future.length === 0)}
          onClick={actions.redo}
        />
      </div>
      <RunSettingsBar />
      <div className="main-actions">
        <button className="button" onClick={() => actions.showDialog("course")}>
          <GraduationCap size={15} aria-hidden />
          {text.course.title}
        </button>
        <button className="button primary" onClick={() => actions.showDialog("share")}>
          <Share2 size={14} aria-hidden />
          {text.share.title}
        </button>
      </div>
      <div className="preferences">
        <IconButton icon={Languages} label={words.otherLanguage} onClick={switchLanguage} />
        <IconButton
          icon={isDark ? Sun : Moon}
          label={isDark ? words.toLight : words.toDark}
          onClick={() => setTheme(isDark ? "light" : "dark")}
        />
      </div>
    </header>
  );
}

/** The header of an embed. Its link opens the workspace, with the reader's changes, in the full playground. */
export function EmbeddedHeader(): ReactElement {
  const title = usePage((state) => titleOf(currentDocument(state)));
  const link = useLink();
  return (
    <header className="header embedded">
      <h1>{title}</h1>
      <RunSettingsBar />
      <a className="link" href={link?.href} target="_blank" rel="noreferrer">
        {text.share.openInTidemark}
        <ExternalLink size={13} aria-hidden />
      </a>
    </header>
  );
}

/** It shows the document's value, except while something else is being typed. */
function CutOffField({ millis }: { millis: number }): ReactElement {
  const [draft, setDraft] = useState<string>();
  return (
    <label>
      {words.cutOff}
      <input
        type="number"
        min={1}
        value={draft ?? millis / 1000}
        onChange={({ target }) => {
          setDraft(target.value);
          if (target.valueAsNumber > 0) actions.changeSettings({ cutOff: Math.ceil(target.valueAsNumber * 1000) });
        }}
        onBlur={() => setDraft(undefined)}
      />
      {words.seconds}
    </label>
  );
}

function RunSettingsBar(): ReactElement {
  const settings = usePage((state) => currentDocument(state).settings);
  const interval = usePage((state) => jobOf(state)?.watermarkInterval ?? 200);
  const hasCutOff = usePage((state) => jobOf(state)?.operators.some(({ source }) => source?.origin === "function"));
  const timeDisplay = usePage((state) => state.view.timeDisplay);
  const zones = DISPLAYS.some((each) => each === timeDisplay) ? ZONES : [...new Set([...ZONES, timeDisplay])];
  return (
    <div className="run-settings">
      {hasCutOff && <CutOffField millis={settings.cutOff} />}
      <label>
        <Caption name={words.input} overrides={settings.bounded !== undefined} />
        <select
          value={settings.bounded === undefined ? "code" : settings.bounded ? "ends" : "open"}
          onChange={({ target }) =>
            actions.changeSettings({ bounded: BOUNDEDNESS[target.value as keyof typeof BOUNDEDNESS] })
          }
        >
          <option value="code">{words.asWritten}</option>
          <option value="ends">{words.ends}</option>
          <option value="open">{words.staysOpen}</option>
        </select>
      </label>
      <label>
        <Caption name={words.watermarks} overrides={settings.watermarkPerRecord} />
        <select
          value={settings.watermarkPerRecord ? "record" : "tick"}
          onChange={({ target }) => actions.changeSettings({ watermarkPerRecord: target.value === "record" })}
        >
          <option value="tick">{interval > 0 ? words.every(describeMillis(interval)) : words.noTicks}</option>
          <option value="record">{words.perRecord}</option>
        </select>
      </label>
      <label>
        {words.time}
        <select
          className="time-display"
          value={timeDisplay}
          onChange={({ target }) => actions.setTimeDisplay(target.value)}
        >
          {DISPLAYS.map((display) => (
            <option key={display} value={display}>
              {words[display]}
            </option>
          ))}
          <optgroup label={words.zones}>
            {zones.map((zone) => (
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
