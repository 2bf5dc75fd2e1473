import type { Firing, Membership, WindowLife } from "../../../trace/history.ts";
import { countUpTo, latestBy } from "../../../trace/moments.ts";
import { carriedInto, contentsOf, entrantsOf, firingsBy, heldIn, isHeldAt } from "../../../trace/window-contents.ts";
import { text } from "../../messages/text.ts";
import { widthOf } from "../layout/labels.ts";
import { LABELLED_BAR, ROOMY_BAR } from "../layout/lane-layout.ts";
import type { BatchBar } from "../model/lanes.ts";
import { type Box, circle, type Colour, colourOf, line, rectangle, type Shape } from "./shapes.ts";
import { GUTTER, isInSight, type View, xOf } from "../layout/view.ts";
import { countIn, isShaded, NARROWEST_LABELLED, shadeOf } from "./window-shades.ts";

const words = text.timeline.window;
const NARROWEST_OUTLINED = 8;
const MOST_RESULTS_SHOWN = 3;

interface Look {
  window: WindowLife;
  /** The id that a click on the bar selects. */
  id: number;
  isHighlighted: boolean;
  state: "waiting" | "fired" | "expired" | "lost";
  /** Present if its count shows as a shade. */
  count?: number;
  /** The possible labels, from the longest to the shortest. */
  labels(): string[];
  records(): readonly Membership[];
}

export function windowShapes(view: View, window: WindowLife, box: Box): Shape[] {
  const { moment, highlighted } = view;
  if (window.moment > moment || (window.merge && window.merge.moment <= moment)) return [];
  const firings = firingsBy(window, moment);
  const isExpired = window.expiry !== undefined && window.expiry.moment <= moment;
  const records = (): Membership[] => entrantsOf(window, moment);
  const isMerged = window.parts.length > 1;

  function labels(): string[] {
    if (firings.length > 0) {
      const fired = firedLabels(view, firings);
      return isExpired ? [words.expired(fired[0]!), ...fired] : fired;
    }
    if (isExpired) return [words.expired(words.neverFired), words.neverFired];
    const held = heldIn(window, moment).length;
    return [...(isMerged ? [words.merged(words.open(held))] : []), words.open(held), words.openShort(held)];
  }

  const state = isExpired ? (firings.length > 0 ? "expired" : "lost") : firings.length > 0 ? "fired" : "waiting";
  const count = isShaded(box) ? countIn(window, moment) : undefined;
  const look: Look = {
    window,
    id: window.id,
    isHighlighted: highlighted.has(window.id),
    state,
    count,
    labels,
    records,
  };
  const inset = box.right - box.left > 6 ? (count === undefined ? 1 : 0.5) : 0;
  const shapes = barShapes(view, look, {
    ...box,
    left: box.left + inset,
    right: Math.max(box.right - inset, box.left + 1),
  });
  return shapes.concat(mergedSessionShapes(view, window, box), latenessStrip(view, window, box, isExpired));
}

export function batchShapes(view: View, bar: BatchBar, box: Box): Shape[] {
  const firings = bar.firings.slice(0, countUpTo(bar.firings, view.moment));
  const latest = firings.at(-1);
  if (!latest) return [];
  const look: Look = {
    window: latest.window,
    id: latest.outputs[0]?.id ?? latest.window.id,
    isHighlighted: firings.some(({ outputs }) => outputs.some(({ id }) => view.highlighted.has(id))),
    state: "fired",
    labels: () => firedLabels(view, firings),
    records: () => contentsOf(latest),
  };
  return barShapes(view, look, padded(view, { ...box, right: xOf(view, view.model.timeOf(latest.span![1])) }));
}

/** The records of a global window that no firing has taken yet. */
export function waitingShapes(view: View, window: WindowLife, band: Pick<Box, "top" | "bottom">): Shape[] {
  const { model, moment, highlighted, selection } = view;
  const waiting = window.heir.memberships.filter(
    (each) => isHeldAt(each, moment) && (each.counted?.moment ?? Infinity) > moment,
  );
  if (waiting.length === 0) return [];
  const count =
    waiting.length +
    (window.firings.some((firing) => firing.moment <= moment)
      ? 0
      : carriedInto(window, { moment }).filter(({ counted }) => !counted).length);
  const [left, right] = [waiting[0]!, waiting.at(-1)!].map(({ arrival }) => xOf(view, model.timeOf(arrival))) as [
    number,
    number,
  ];
  const look: Look = {
    window,
    id: window.id,
    isHighlighted: selection === window.id || waiting.some(({ arrival }) => highlighted.has(arrival.id)),
    state: "waiting",
    labels: () => [words.open(count), words.openShort(count)],
    records: () => waiting,
  };
  return barShapes(view, look, padded(view, { ...band, left, right }));
}

/** A bar that runs from record to record reaches a little past them, but not as far as their neighbours. */
function padded({ scale, model }: View, box: Box): Box {
  const spacing = (scale(model.domain[1]) - scale(model.domain[0])) / model.history.arrivals.length;
  const padding = Math.max(0.5, Math.min(14, spacing / 2 - 1));
  return { ...box, left: box.left - padding, right: box.right + padding };
}

function firedLabels({ model }: View, firings: readonly Firing[]): string[] {
  const results = firings.slice(-MOST_RESULTS_SHOWN).map(({ outputs }) => {
    if (outputs.length === 0) return text.timeline.nothing;
    const shown = outputs.slice(0, 2).map(model.headline).filter(Boolean);
    return shown.join(", ") + (outputs.length > 2 ? ", …" : "");
  });
  const all = firings.length > results.length ? ["…", ...results] : results;
  const { length } = firings[0]!.outputs;
  const counted = model.table && firings.length === 1 && length > 1 ? [words.results(length)] : [];
  const latest = firings.length > 1 ? `→ ${results.at(-1)}` : results[0]!;
  return [words.fired(all), all.join(" → "), latest, results.at(-1)!, ...counted, words.firedTimes(firings.length)];
}

function barShapes(view: View, { window, id, isHighlighted, state, count, labels, records }: Look, box: Box): Shape[] {
  if (!isInSight(view, box.left, box.right)) return [];
  const { model } = view;
  const colour = colourOf(window.key);
  const shown = { ...box, left: Math.max(box.left, GUTTER), right: Math.min(box.right, view.width) };
  const [width, height] = [shown.right - shown.left, box.bottom - box.top];
  const d = rectangle(box, 5);
  function describe(): string {
    const label = count === undefined || state === "waiting" ? labels()[0]! : words.withCount(labels()[0]!, count);
    return text.timeline.describe.window(model.formatter.windowName(window), model.keyName(window.key), label);
  }
  const target = { id, box: shown, describe };

  const fill = isHighlighted ? "accent" : state === "lost" ? "danger" : colour;
  if (count !== undefined) {
    const isOutlined = state === "waiting" && width >= NARROWEST_OUTLINED && height >= 3;
    const outline = isHighlighted
      ? { stroke: fill, width: 2 }
      : view.differing.has(id)
        ? { stroke: "danger", width: 2 }
        : isOutlined && { stroke: colour, dash: [2, 2] };
    const fillOpacity = shadeOf(count, model.fullestWindow);
    return [{ d: rectangle(box, 1.5), fill, fillOpacity, ...outline, shadedCount: count, target }];
  }
  if (width < NARROWEST_OUTLINED || height < 3) {
    return [
      {
        d,
        fill,
        fillOpacity: state === "waiting" && !isHighlighted ? 0.3 : 0.85,
        stroke: isHighlighted ? fill : undefined,
        target,
      },
    ];
  }
  const paint = {
    waiting: { fill: colour, fillOpacity: 0.07, stroke: colour, dash: [4, 3] },
    fired: { fill: colour, fillOpacity: 0.2, stroke: colour },
    expired: { fill: "text-muted", fillOpacity: 0.13, stroke: "border-strong" },
    lost: { fill: "danger", fillOpacity: 0.08, stroke: "danger" },
  }[state];
  const shapes: Shape[] = [
    { d, fill: "surface", fillOpacity: 0.7 },
    {
      d,
      ...paint,
      ...(view.differing.has(id) && { stroke: "danger", width: 2 }),
      ...(isHighlighted && { stroke: "accent", width: 2 }),
      target,
    },
  ];
  shapes.push(...newestStep(view, window, box, paint.stroke));
  if (width < NARROWEST_LABELLED || height < LABELLED_BAR) return shapes;

  const label = labels().find((candidate) => widthOf(candidate) <= width - 8);
  const labelY = height >= ROOMY_BAR ? box.top + 11 : (box.top + box.bottom) / 2;
  if (label)
    shapes.push({
      text: label,
      x: shown.left + Math.min(6, (width - widthOf(label)) / 2),
      y: labelY,
      anchor: "start",
      fill: "text",
    });
  return height >= ROOMY_BAR ? shapes.concat(recordDots(view, records(), box.bottom - 9)) : shapes;
}

/** Draws the part that a cumulating window adds to the one before it. */
function newestStep(view: View, { end }: WindowLife, box: Box, fill: Colour): Shape[] {
  const { shape } = view.model.history.operator.window!;
  if (shape.kind !== "cumulate") return [];
  const left = Math.max(box.left, xOf(view, end - shape.step));
  return left < box.right ? [{ d: rectangle({ ...box, left }, 5), fill, fillOpacity: 0.18 }] : [];
}

function recordDots(view: View, records: readonly Membership[], y: number): Shape[] {
  const { model, moment, highlighted } = view;
  const dots = new Map<number, Shape[]>();
  for (const { arrival, removal, window } of records) {
    const x = xOf(view, model.timeOf(arrival));
    const isHighlighted = highlighted.has(arrival.id);
    if (!isInSight(view, x) || (dots.has(x >> 2) && !isHighlighted)) continue;
    const isGone =
      removal !== undefined && removal.reason !== "expired" && removal.moment <= moment && Number.isFinite(window.end);
    const mark = model.markOf(arrival, moment, 3.5);
    const ring: Shape[] = isHighlighted ? [{ d: circle(6.5), x, y, fill: "accent", fillOpacity: 0.3 }] : [];
    dots.set(x >> 2, [...ring, { ...mark, x, y, opacity: isGone ? 0.35 : 1 }]);
  }
  return [...dots.values()].flat();
}

/** Draws, along the bottom of a session, the separate sessions that its latest merge joined. */
function mergedSessionShapes(view: View, window: WindowLife, box: Box): Shape[] {
  if (box.right - box.left < NARROWEST_LABELLED) return [];
  let bridged = window;
  while (bridged.parts.length === 1) bridged = bridged.parts[0]!;
  const y = box.bottom - 2.5;
  const d = bridged.parts.map(({ start, end }) => line(xOf(view, start) + 3, y, xOf(view, end) - 3, y)).join("");
  return d ? [{ d, stroke: colourOf(window.key), width: 2, opacity: 0.6 }] : [];
}

/** A long allowed lateness would run under many later windows, so then the strip shows only while it matters. */
function latenessStrip(view: View, window: WindowLife, box: Box, isExpired: boolean): Shape[] {
  const { history } = view.model;
  const lateness = history.operator.window!.allowedLateness;
  if (lateness === 0 || box.bottom - box.top < 9) return [];
  const track = history.watermarks.find(({ subtask }) => subtask === window.subtask)!;
  const hasEnded = (latestBy(track.steps, view.moment)?.watermark ?? -Infinity) >= window.end - 1;
  const isHighlighted = view.highlighted.has(window.id);
  if (lateness > window.end - window.start && !isHighlighted && (isExpired || !hasEnded)) return [];
  const y = box.bottom + 3.5;
  const stroke = isHighlighted ? "accent" : isExpired ? "border-strong" : colourOf(window.key);
  return [{ d: line(box.right, y, xOf(view, window.end + lateness), y), stroke, ...LATENESS_STRIP }];
}

export const LATENESS_STRIP = { width: 3, dash: [1.5, 2] };
