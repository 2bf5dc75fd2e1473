import { range } from "d3";
import { X } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../../components/IconButton.tsx";
import { text } from "../../messages/text.ts";
import { usePage } from "../../page/page.ts";
import { currentCodeFiles, currentDocument, isRunStale, tracedRun } from "../../store/selectors.ts";
import { changeSavepoint, programNow, remove, saveAtPlayhead } from "../../timeline/recovery/changes.ts";
import { KeyGroups } from "./KeyGroups.tsx";

const words = text.recovery.savepoint;
const MOST_OFFERED_PARALLELISM = 16;

export function SavepointSection({ show }: { show(ms: number): string }): ReactElement {
  const savepoint = usePage((state) => currentDocument(state).settings.savepoint);
  const run = usePage((state) => (isRunStale(state) ? undefined : tracedRun(state)));
  const isEdited = usePage((state) => {
    const { language, settings } = currentDocument(state);
    const [files, stopped] = [currentCodeFiles(state), settings.savepoint?.stopped];
    return (
      stopped?.language === language &&
      JSON.stringify(stopped.code.map((file) => file.text)) !== JSON.stringify(files.map((file) => file.text))
    );
  });
  const offered = [...new Set([...range(1, MOST_OFFERED_PARALLELISM + 1), savepoint?.parallelism ?? 1])];
  return (
    <section aria-label={words.title}>
      <h4>{words.title}</h4>
      {!savepoint && (
        <>
          <p className="muted">{words.intro}</p>
          <div className="actions">
            <button className="button" disabled={!run} onClick={saveAtPlayhead}>
              {words.take}
            </button>
          </div>
        </>
      )}
      {savepoint && (
        <>
          <ul className="failures">
            <li>
              <span>
                <b>{show(savepoint.at)}</b>{" "}
                {isEdited ? words.edited : savepoint.stopped ? words.unedited : words.sameCode}
              </span>
              <IconButton icon={X} label={words.remove} onClick={() => remove("savepoint")} />
            </li>
          </ul>
          <div className="actions">
            <label className="check">
              {words.parallelism}
              <select
                value={savepoint.parallelism ?? ""}
                onChange={({ target }) => changeSavepoint({ parallelism: Number(target.value) || undefined })}
              >
                <option value="">{text.header.asWritten}</option>
                {offered.map((parallelism) => (
                  <option key={parallelism}>{parallelism}</option>
                ))}
              </select>
            </label>
            {isEdited && (
              <>
                <label className="check">
                  <input
                    type="checkbox"
                    checked={savepoint.allowsNonRestoredState ?? false}
                    onChange={({ target }) => changeSavepoint({ allowsNonRestoredState: target.checked || undefined })}
                  />
                  {words.allowNonRestored}
                </label>
                <button className="button" onClick={() => changeSavepoint({ stopped: programNow() })}>
                  {words.retake}
                </button>
              </>
            )}
          </div>
          {run && <KeyGroups trace={run.trace} />}
        </>
      )}
    </section>
  );
}
