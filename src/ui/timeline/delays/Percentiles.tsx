import { memo, type ReactElement } from "react";
import { mayGoIdle } from "../../../explain/delays/delays.ts";
import { boundFor, type Distribution, percentage, SHARES } from "../../../explain/delays/percentiles.ts";
import { number } from "../../../messages/en/grammar.ts";
import { describeMillis } from "../../../time/duration.ts";
import { delayWords as words } from "../../messages/delay-words.ts";
import { boundEdit, limitsOf } from "./limits.ts";
import type { DelayModel } from "./model.ts";
import type { LimitEditor } from "./use-limit-editor.ts";

/** With more generators than this, those that need the greatest bound are listed first. */
const MOST_LISTED = 4;

interface PercentilesProps {
  model: DelayModel;
  focus: number | undefined;
  editor: LimitEditor;
  onFocus(generator: number | undefined): void;
}

/** Lists the bound that keeps each share of the records, for all records and for each generator. */
export const Percentiles = memo(function Percentiles({
  model,
  focus,
  editor,
  onFocus,
}: PercentilesProps): ReactElement {
  const { delays, names, all, byGenerator, canLose } = model;
  const hasSeveral = byGenerator.length > 1;
  const order = [...byGenerator.keys()];
  if (order.length > MOST_LISTED) {
    const needs = byGenerator.map((each) => boundFor(each, 999) ?? 0);
    order.sort((a, b) => needs[b]! - needs[a]!);
  }

  function row(distribution: Distribution, generator?: number): ReactElement {
    const name = generator === undefined ? words.table.all : names[generator]!;
    const bounds = limitsOf(delays, generator).filter(({ kind }) => kind === "bound");
    const rows = distribution.neededBounds.length;
    return (
      <tr key={generator ?? "all"} data-is-shown={hasSeveral && generator === focus}>
        <th scope="row" title={name}>
          {hasSeveral ? (
            <button
              aria-pressed={generator === focus}
              onClick={() => onFocus(generator === focus ? undefined : generator)}
            >
              {name}
            </button>
          ) : (
            name
          )}
        </th>
        <td>{number(rows)}</td>
        {canLose && <td data-is-lost={distribution.lost > 0}>{number(distribution.lost)}</td>}
        {SHARES.map((share) => {
          const bound = boundFor(distribution, share);
          if (bound === undefined)
            return (
              <td key={share} title={rows > 0 ? words.table.noBound : undefined}>
                –
              </td>
            );
          const length = describeMillis(bound);
          if (!editor.canMake(boundEdit(delays, generator, 0))) return <td key={share}>{length}</td>;
          const label = words.table.apply(length, percentage(share, 1000), generator === undefined ? undefined : name);
          const isInCode = bounds.length === 1 && bounds[0]!.millis === bound;
          const moved =
            bounds.length === 1 && !mayGoIdle(delays.generators) ? { key: bounds[0]!.key, millis: bound } : undefined;
          return (
            <td key={share}>
              <button
                className="link"
                aria-label={label}
                title={label}
                aria-current={isInCode}
                aria-disabled={!editor.isReady}
                onClick={() => editor.isReady && !isInCode && editor.make(boundEdit(delays, generator, bound)!, moved)}
              >
                {length}
              </button>
            </td>
          );
        })}
      </tr>
    );
  }

  return (
    <div className="percentiles">
      <table aria-label={words.table.title}>
        <thead>
          <tr>
            <td colSpan={canLose ? 3 : 2} />
            <th colSpan={SHARES.length} scope="colgroup" title={words.table.hint}>
              {words.table.keeps}
            </th>
          </tr>
          <tr>
            <td />
            <th scope="col">{words.table.records}</th>
            {canLose && <th scope="col">{words.tooLate}</th>}
            {SHARES.map((share) => (
              <th key={share} scope="col">
                {percentage(share, 1000)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row(all)}
          {hasSeveral && order.map((generator) => row(byGenerator[generator]!, generator))}
        </tbody>
      </table>
    </div>
  );
});
