import type { ReactElement } from "react";
import type { LogLine } from "../../engine/outcome.ts";
import { joinContinuedLines } from "../../runtime/output-format.ts";
import { javaOutputWords } from "../messages/code-file-words.ts";
import { localize } from "../messages/localize.ts";
import { sqlWords } from "../messages/sql-words.ts";
import "./no-query.css";

const JAVA_WORDS = {
  title: javaOutputWords.noJob,
  hint: javaOutputWords.noJobHint,
  printed: javaOutputWords.whatItPrinted,
};

/** Stands where the timeline would, for SQL that only defines or explains things, or Java that only prints. */
export function NoQuery({ logs, isJava }: { logs: readonly LogLine[]; isJava: boolean }): ReactElement {
  const words = isJava ? JAVA_WORDS : sqlWords.noQuery;
  const lines = joinContinuedLines(logs).map(({ text, coded }) => localize(text, coded));
  return (
    <div className="no-query">
      <div className="no-timeline" role="status">
        <h2>{words.title}</h2>
        <p>{words.hint}</p>
      </div>
      {logs.length > 0 && (
        <section aria-label={words.printed} tabIndex={0}>
          {(isJava ? [lines.join("\n")] : lines).map((block, place) => (
            <pre key={place}>{block}</pre>
          ))}
        </section>
      )}
    </div>
  );
}
