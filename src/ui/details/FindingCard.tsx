import { type ReactElement, useState } from "react";
import type { Finding } from "../../explain/findings/finding.ts";
import { CodeLink } from "../components/CodeLink.tsx";
import { FixOffers } from "./Offers.tsx";
import { Prose } from "./parts.tsx";
import { ShrinkOffer } from "./shrink/ShrinkOffer.tsx";

export function FindingCard({ finding }: { finding: Finding }): ReactElement {
  const { level, title, body, line, fix } = finding;
  // A note starts folded, and its fix is not worth a run until someone reads it.
  const [isUnfolded, setUnfolded] = useState(false);
  const rest = (
    <>
      <Prose sentences={[body]} />
      <div className="actions">
        {fix && (level !== "note" || isUnfolded) && <FixOffers fixes={[fix]} />}
        <ShrinkOffer subject={finding} />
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
