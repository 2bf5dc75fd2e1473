import { line, max, scaleLinear } from "d3";
import { type ReactElement, type ReactNode, useMemo, useRef } from "react";
import type { TracedRun } from "../../runner/run-result.ts";
import { planTradeOff, type TradeOffPlan, type TradeOffPoint } from "../../runner/trade-off.ts";
import { describeMillis } from "../../time/duration.ts";
import { useLanguageTools } from "../components/use-language-tools.ts";
import { useSize } from "../components/use-size.ts";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { isRunStale } from "../store/selectors.ts";
import { Labels } from "../timeline/layout/labels.ts";
import { boxAround } from "../timeline/scene/shapes.ts";
import { useTradeOff } from "./use-trade-off.ts";

const words = text.tradeOff;
const HEIGHT = 190;
const [LEFT, TOP, BOTTOM] = [36, 30, HEIGHT - 34];

export function TradeOff({ run }: { run: TracedRun }): ReactNode {
  const operator = usePage((state) => state.view.operator);
  const tools = useLanguageTools(run.contents.language);
  const plan = useMemo(() => tools && planTradeOff(run, operator, tools), [run, operator, tools]);
  if (plan) return <TradeOffChart plan={plan} />;
  const needs = run.contents.language === "sql" ? words.needsInSql : words.needs;
  return tools && <p className="muted">{needs(tools.spelling.bound)}</p>;
}

function TradeOffChart({ plan }: { plan: TradeOffPlan }): ReactElement {
  const frameRef = useRef<HTMLDivElement>(null);
  const width = Math.max(120, useSize(frameRef).width);
  const { points: all, status } = useTradeOff(plan);
  const isDisabled = usePage(isRunStale);
  // Of the bounds that cost the same, only the least is shown, unless another is the one in the code.
  const isSame = (a: TradeOffPoint, b: TradeOffPoint): boolean => a.lost === b.lost && a.delay === b.delay;
  const points = all.filter(
    (point) =>
      point ===
      (all.find((other) => isSame(point, other) && other.bound === plan.currentBound) ??
        all.find((other) => isSame(point, other))),
  );
  const x = scaleLinear([0, max(points, ({ delay }) => delay) || 1000], [LEFT + 8, width - 40]).nice(3);
  const y = scaleLinear([0, max(points, ({ lost }) => lost) || 1], [BOTTOM - 8, TOP]).nice(3);
  const place = ({ delay = 0, lost }: TradeOffPoint): [number, number] => [x(delay), y(lost)];

  const labels = new Labels(LEFT, width);
  for (const point of points) labels.avoid(boxAround(...place(point), 4));
  for (const point of points)
    labels.place({
      text: describeMillis(point.bound),
      x: place(point)[0] + 16,
      y: place(point)[1] - 13,
      anchor: "middle",
      fill: "text",
    });
  const ticks = new Labels(0, width);
  for (const delay of x.ticks(3))
    ticks.place({ text: describeMillis(delay), x: x(delay), y: BOTTOM + 10, anchor: "middle", fill: "text-muted" });

  return (
    <div ref={frameRef} className="trade-off" role="group" aria-label={words.title} aria-busy={status === "running"}>
      <svg width={width} height={HEIGHT} aria-hidden>
        <path className="axis" d={`M${LEFT} ${TOP - 8}V${BOTTOM}H${width}`} />
        <path className="curve" d={line()(points.map(place)) ?? ""} />
        <text x={0} y={6}>{`↑ ${words.lost}`}</text>
        <text x={width} y={HEIGHT - 8} textAnchor="end">{`${words.delay} →`}</text>
        {y
          .ticks(3)
          .filter(Number.isInteger)
          .map((lost) => (
            <text key={lost} x={LEFT - 5} y={y(lost)} textAnchor="end">
              {lost}
            </text>
          ))}
        {[...ticks.placed, ...labels.placed].map((label, index) => (
          <text key={index} x={label.x} y={label.y} textAnchor="middle" style={{ fill: `var(--${label.fill})` }}>
            {label.text}
          </text>
        ))}
      </svg>
      {points.map((point) => {
        const name = words.point(describeMillis(point.bound), point.lost, describeMillis(point.delay ?? 0));
        const [left, top] = place(point);
        return (
          <button
            key={point.bound}
            style={{ left, top }}
            aria-label={name}
            title={name}
            aria-pressed={point.bound === plan.currentBound}
            onClick={() => isDisabled || actions.editDocument(plan.codeWith(point.bound)!)}
          />
        );
      })}
      <p className="muted">{status === "failed" ? words.failed : words.intro}</p>
    </div>
  );
}
