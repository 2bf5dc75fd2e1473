import { CircleCheck } from "lucide-react";
import { type ReactElement, type ReactNode, useId } from "react";
import type { Remark } from "../../export/java/request.ts";
import type { PackedProject } from "../../export/packed-project.ts";
import type { LanguageId } from "../../workspace/workspace.ts";
import { CodeLink } from "../components/CodeLink.tsx";
import { localizeMessage } from "../messages/localize.ts";
import { actions } from "../page/page.ts";
import { words } from "./words.ts";

export function Remarks({
  project: { refusals, notes },
  language,
}: {
  project: PackedProject;
  language: LanguageId;
}): ReactElement {
  return (
    <>
      {refusals.length > 0 ? (
        <RemarkList kind="refusals" title={words.refusals} about={words.aboutRefusals} remarks={refusals} />
      ) : (
        <p className="all-translated" role="status">
          <CircleCheck size={15} aria-hidden />
          {words.complete[language]}
        </p>
      )}
      {notes.length > 0 && <RemarkList kind="notes" title={words.notes} remarks={notes} />}
    </>
  );
}

interface RemarkListProps {
  kind: "refusals" | "notes";
  title: string;
  about?: string;
  remarks: Remark[];
}

function RemarkList({ kind, title, about, remarks }: RemarkListProps): ReactElement {
  const heading = useId();
  return (
    <div className="caution export-remarks" data-kind={kind} role={kind === "refusals" ? "alert" : undefined}>
      <div>
        <h3 id={heading}>{title}</h3>
        {about}
      </div>
      <ul aria-labelledby={heading}>
        {remarks.map(({ line, coded }, place) => (
          <li key={place}>
            <LineLink line={line} /> <span>{withCode(localizeMessage(coded))}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function LineLink({ line }: { line: number }): ReactElement {
  return <CodeLink line={line} onFollow={() => actions.showDialog(undefined)} />;
}

/** A remark quotes one piece of code at most, which may have backticks of its own. */
function withCode(remark: string): ReactNode[] {
  return remark.split(/`(.+)`/s).map((part, place) => (place === 1 ? <code key={place}>{part}</code> : part));
}
