import type { ReactElement } from "react";
import type { LogLine } from "../../engine/outcome.ts";
import { localize } from "../messages/localize.ts";
import { sqlWords } from "../messages/sql-words.ts";
import "./no-query.css";

const words = sqlWords.noQuery;

/** Stands where the timeline would, for SQL that only defines or explains things. A plan needs this much room. */
export function NoQuery({ logs }: { logs: readonly LogLine[] }): ReactElement {
  return (
    <div className="no-query">
      <div className="no-timeline" role="status">
        <h2>{words.title}</h2>
        <p>{words.hint}</p>
      </div>
      {logs.length > 0 && (
        <section aria-label={words.printed} tabIndex={0}>
          {logs.map(({ text, coded }, place) => (
            <pre key={place}>{localize(text, coded)}</pre>
          ))}
        </section>
      )}
    </div>
  );
}
