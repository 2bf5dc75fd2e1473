import { type ReactElement, useState } from "react";
import type { Finding } from "../../explain/findings/finding.ts";
import { CodeLink } from "../components/CodeLink.tsx";
import { FixOffers } from "./Offers.tsx";
import { Prose } from "./parts.tsx";
import { useShrinkState } from "./shrink/shrink-state.ts";
import { ShrinkOffer } from "./shrink/ShrinkOffer.tsx";

export function FindingCard({ finding }: { finding: Finding }): ReactElement {
  const { level, title, body, line, fix } = finding;
  // A note starts folded, unless a small example was made for it. Its fix is not worth a run until someone reads it.
  const [isUnfolded, setUnfolded] = useState(false);
  const isOfExample = useShrinkState(
    ({ example }) =>
      example !== undefined &&
      "level" in example.subject &&
      example.subject.kind === finding.kind &&
      example.operator === finding.operator,
  );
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
      <details className="note" open={isOfExample} onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary>{title}</summary>
        {rest}
      </details>
    );
  }
  return (
    <article className="card warning" aria-label={title}>
      <h4>{title}</h4>
      {rest}
    </article>
  );
}
