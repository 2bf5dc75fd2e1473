import { type ReactElement, useMemo } from "react";
import { type KeyGroupTransfer, type Rescaling, rescalingsOf } from "../../../explain/recovery/rescaling.ts";
import type { Key } from "../../../trace/history.ts";
import type { Trace } from "../../../trace/trace.ts";
import { List } from "../parts.tsx";
import { text } from "../../messages/text.ts";
import { operatorName } from "../../naming.ts";
import { useFormatter } from "../../page/hooks.ts";

const words = text.recovery.keyGroups;
const [WIDTH, HEIGHT, BAR] = [280, 92, 18];
/** The share of the width that the gaps between subtasks take. */
const GAPS_SHARE = 0.16;
const MOST_KEYS = 6;
const COLOURS = 8;

/** Shows, for each rescaled operator, the old and the new subtask of each range of key groups. */
export function KeyGroups({ trace }: { trace: Trace }): ReactElement {
  const rescalings = useMemo(() => rescalingsOf(trace), [trace]);
  const formatter = useFormatter(trace);
  return (
    <>
      {rescalings.map((rescaling) => (
        <section key={rescaling.after.id} aria-label={words.title(operatorName(rescaling.after))}>
          <h4>{words.title(operatorName(rescaling.after))}</h4>
          <Flows {...rescaling} />
          <List
            title=""
            items={rescaling.handovers}
            render={(handover) => describe(handover, (key) => formatter.key(trace.history(rescaling.after.id), key))}
          />
        </section>
      ))}
    </>
  );
}

function describe(
  { first, end, from, to, keys }: KeyGroupTransfer,
  nameOf: (key: Key) => string | undefined,
): ReactElement {
  const names = [
    ...keys.slice(0, MOST_KEYS).map(nameOf),
    ...(keys.length > MOST_KEYS ? [text.details.more(keys.length - MOST_KEYS)] : []),
  ];
  return (
    <>
      {words.handover(first, end - 1, from, to)}
      {keys.length > 0 && (
        <span className="muted"> {words.keys(names.join(text.explain.marks.list), keys.length)}</span>
      )}
    </>
  );
}

function Flows({ before, after, handovers }: Rescaling): ReactElement {
  const { keyGroups } = after;
  const moved = handovers.reduce((sum, { first, end, from, to }) => sum + (from === to ? 0 : end - first), 0);
  const xOf = (parallelism: number, subtask: number, keyGroup: number): number =>
    WIDTH *
    ((keyGroup / keyGroups) * (1 - GAPS_SHARE) + GAPS_SHARE * (parallelism > 1 ? subtask / (parallelism - 1) : 0.5));
  const colourOf = (subtask: number): string => `var(--key-${subtask % COLOURS})`;
  const bars = (side: "from" | "to", parallelism: number, y: number): ReactElement[] =>
    Array.from({ length: parallelism }, (_, subtask) => {
      const own = handovers.filter((handover) => handover[side] === subtask);
      const [left, right] = [xOf(parallelism, subtask, own[0]!.first), xOf(parallelism, subtask, own.at(-1)!.end)];
      return (
        <g key={subtask}>
          <rect x={left} y={y} width={right - left} height={BAR} rx={3} fill={colourOf(subtask)} />
          <text x={(left + right) / 2} y={y + BAR / 2}>
            {right - left > 64 ? text.timeline.subtaskNumber(subtask) : right - left > 12 && subtask}
          </text>
        </g>
      );
    });
  const summary = words.moved(moved, keyGroups, before.parallelism, after.parallelism);
  return (
    <>
      <p>{summary}</p>
      <svg className="key-groups" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
        {handovers.map(({ first, end, from, to }) => {
          const [a, b] = [first, end].map((keyGroup) => xOf(before.parallelism, from, keyGroup));
          const [c, d] = [first, end].map((keyGroup) => xOf(after.parallelism, to, keyGroup));
          const [top, middle, bottom] = [BAR, HEIGHT / 2, HEIGHT - BAR];
          const path = `M${a} ${top}C${a} ${middle} ${c} ${middle} ${c} ${bottom}H${d}C${d} ${middle} ${b} ${middle} ${b} ${top}Z`;
          return <path key={first} d={path} fill={colourOf(from)} fillOpacity={from === to ? 0.16 : 0.5} />;
        })}
        {bars("from", before.parallelism, 0)}
        {bars("to", after.parallelism, HEIGHT - BAR)}
      </svg>
    </>
  );
}
