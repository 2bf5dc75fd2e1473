import { type ReactElement, useState } from "react";
import type { Finding } from "../../explain/findings/finding.ts";
import { CodeLink } from "../components/CodeLink.tsx";
import { FixOffers } from "./Offers.tsx";
import { Prose } from "./parts.tsx";

export function FindingCard({ finding: { level, title, body, line, fix } }: { finding: Finding }): ReactElement {
  // A note starts folded, and its fix is not worth a run until someone reads it.
  const [isUnfolded, setUnfolded] = useState(false);
  const rest = (
    <>
      <Prose sentences={[body]} />
      <div className="actions">
        {fix && (level !== "note" || isUnfolded) && <FixOffers fixes={[fix]} />}
        {line !== undefined && <CodeLink line={line} isOfDrawnRun />}
      </div>
    </>
  );
  if (level === "note") {
    return (
      <details className="note" onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary>{title}</summary>
        {rest}
      </details>
    );
  }
  return (
    <article className="card warning" aria-label={title}>
      <h3>{title}</h3>
      {rest}
    </article>
  );
}
