import { AlarmClock, Clock, type LucideIcon, Rows3, Square, SquareDashed, Timer, Waves, X } from "lucide-react";
import { memo, type ReactElement } from "react";
import { type Figures, figuresAt, isSkewed } from "../../explain/operator-figures.ts";
import { rowsBesides } from "../../explain/recovery/row-attempts.ts";
import type { WatermarkPath } from "../../explain/watermark-path.ts";
import { attemptViewAt } from "../../trace/attempt-views.ts";
import type { Trace } from "../../trace/trace.ts";
import { graphWords } from "../messages/graph-words.ts";
import { text } from "../messages/text.ts";
import { useFormatter, useMoment } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { isHeld } from "../store/selectors.ts";
import { describeFigures, holderTag, restingTag, type Stat, statsOf } from "./figure-text.ts";
import type { Box } from "./layout.ts";
import type { NodeLook } from "./looks.ts";
import { skewWidthOf } from "./picture.ts";

const { facts } = graphWords;
const SKEW_HEIGHT = 11;
const SIGNS: Partial<Record<Stat["kind"], LucideIcon>> = {
  dropped: X,
  lateAside: Square,
  watermark: Waves,
  windows: SquareDashed,
  timers: AlarmClock,
  rows: Rows3,
};

interface OperatorNodeProps {
  run: Trace;
  id: number;
  look: NodeLook;
  box: Box;
  isDense: boolean;
  isChosen: boolean;
  isOnRoute: boolean;
  /** The watermark path, if the node is on it. Its ids are those of the attempt at the playhead. */
  held: { path: WatermarkPath; of: string } | undefined;
}

/** An operator, with its figures at the playhead. */
export function OperatorNode({
  run,
  id,
  look,
  box,
  isDense,
  isChosen,
  isOnRoute,
  held,
}: OperatorNodeProps): ReactElement {
  const moment = useMoment();
  // Any figure might be the one that a lesson asks for.
  const showsFigures = !usePage(isHeld);
  const view = attemptViewAt(run, id, moment);
  const { trace, operator: own } = view;
  const operator = trace.job.operators[own]!;
  const formatter = useFormatter(trace);
  const figures = figuresAt(trace, own, moment);
  const besides = rowsBesides(run, id, moment);
  const [flow = [], standing = []] = showsFigures ? statsOf(formatter, operator, figures, isDense) : [];
  const tag = held && holderTag(held.path, operator);
  const resting = showsFigures && restingTag(operator, figures);
  const holders = held?.path.holders
    .filter((feeder) => feeder.operator === operator)
    .map((feeder) => formatter.feeder(feeder));
  const label = look.label(
    view,
    besides.reduce((sum, [, rows]) => sum + rows, figures.received),
  );
  const description = [
    ...(showsFigures ? describeFigures(formatter, operator, figures) : []),
    ...besides.map(([kind, rows]) => facts[kind](rows)),
    held &&
      (tag ? facts.holds([...new Set(holders)].join(formatter.words.marks.list), held.of) : facts.passesHeld(held.of)),
    isOnRoute && facts.onRoute,
    ...look.notes,
  ].filter(Boolean);
  const { title, detail, badge, timeColumn } = look;
  const { parallelism } = operator;
  const hasWatermark = standing[0]?.kind === "watermark";
  return (
    <button
      className="node"
      style={{ left: box.x, top: box.y, width: box.width, height: box.height }}
      aria-label={label}
      title={[label, ...description].join("\n")}
      aria-description={description.join("\n")}
      aria-pressed={isChosen}
      data-route={isOnRoute}
      data-held={held !== undefined}
      onClick={() => actions.showOperator(id)}
    >
      <span className="node-line">
        <strong>{title}</strong>
        {parallelism > 1 && !isDense && <small>{text.graph.parallelism(parallelism)}</small>}
        {parallelism > 1 && showsFigures && <SubtaskBars figures={figures} />}
      </span>
      {detail !== undefined && <span className="node-detail">{detail}</span>}
      <span className="node-line">
        {flow.map(renderStat)}
        {badge && (
          <small data-warning={badge.isWarning} className="node-badge">
            {badge.text}
          </small>
        )}
      </span>
      <span className="node-line">
        {timeColumn && (
          <span className="stat" data-kind={timeColumn.clock}>
            <Sign icon={timeColumn.clock === "event" ? Clock : Timer} />
            {timeColumn.name}
            {timeColumn.clock === "event" && hasWatermark && ` ${standing.shift()!.text}`}
          </span>
        )}
        {standing.map(renderStat)}
      </span>
      <span className="node-tags">
        {tag && <span>{tag}</span>}
        {resting && <span className="resting">{resting}</span>}
      </span>
    </button>
  );
}

function renderStat({ kind, text: figure }: Stat): ReactElement {
  return (
    <span key={kind} className="stat" data-kind={kind}>
      {SIGNS[kind] && <Sign icon={SIGNS[kind]} />}
      {figure}
    </span>
  );
}

const Sign = memo(function Sign({ icon: Icon }: { icon: LucideIcon }): ReactElement {
  return <Icon size={10} strokeWidth={2.5} aria-hidden />;
});

/** A bar for each subtask, as high as the rows that it has had. */
function SubtaskBars({ figures }: { figures: Figures }): ReactElement {
  const { bySubtask } = figures;
  const width = skewWidthOf(bySubtask.length);
  const [step, most] = [width / bySubtask.length, Math.max(1, ...bySubtask)];
  const bars = bySubtask.map(
    (rows, subtask) => `M${(subtask + 0.5) * step} ${SKEW_HEIGHT}v${-1 - ((SKEW_HEIGHT - 1) * rows) / most}`,
  );
  return (
    <svg className="subtask-bars" width={width} height={SKEW_HEIGHT} data-skewed={isSkewed(figures)} aria-hidden>
      <path d={bars.join("")} strokeWidth={0.75 * step} />
    </svg>
  );
}
