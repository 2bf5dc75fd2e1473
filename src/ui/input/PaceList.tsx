import type { ReactElement } from "react";
import type { OperatorInfo } from "../../trace/job.ts";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { currentDocument, jobOf } from "../store/selectors.ts";

const words = text.input;
const UNPACED_ORIGINS = ["socket", "function", "connector"];

const isPaced = ({ source }: OperatorInfo): boolean =>
  source !== undefined && !source.hasArrival && !UNPACED_ORIGINS.includes(source.origin);

/** The pace setting, which is shown only if it has been set or the job has a source that it could affect. */
export function PaceList(): ReactElement | null {
  const pace = usePage((state) => currentDocument(state).settings.pace);
  const matters = usePage((state) => jobOf(state)?.operators.some(isPaced));
  const usual = usePage((state) => {
    const job = jobOf(state);
    // Java's topics keep to a row a second unless they are told otherwise.
    const hasOnlyTopics = job?.operators.filter(isPaced).every(({ source }) => source!.standIn?.reads === "topic");
    return !job || hasOnlyTopics ? "1s" : job.pace;
  });
  if (!matters && !pace) return null;
  return (
    <select
      className="pace"
      aria-label={words.pace}
      title={words.paceHint}
      value={pace ?? usual}
      onChange={({ target: { value } }) =>
        actions.changeSettings({ pace: value === usual ? undefined : (value as typeof usual) })
      }
    >
      {Object.entries(words.paces).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}
