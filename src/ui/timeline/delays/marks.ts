import { arrivalAt, idAt } from "../../../explain/delays/delays.ts";
import { describeMillis } from "../../../time/duration.ts";
import { NONE } from "../../../trace/events.ts";
import type { Reception } from "../../../trace/fate.ts";
import { countWhile } from "../../../trace/moments.ts";
import { RECEPTIONS } from "../../../trace/tables/arrivals.ts";
import { delayWords as words } from "../../messages/delay-words.ts";
import { text } from "../../messages/text.ts";
import { DENSITY_FROM, densityOpacity } from "../scene/density.ts";
import { boxAround, circle, glow, markOf, type PathShape, rectangle, ring, type Target } from "../scene/shapes.ts";
import { GUTTER, type Subject } from "../layout/view.ts";
import { levelsOf } from "./levels.ts";
import type { Frame } from "./scene.ts";

const CELL = 4;
const SQUARE = rectangle(boxAround(0, 0, CELL / 2));
const CROSS = markOf("dropped", CELL / 2 + 0.5, "danger");
const MOST_GLOWS = 2000;
export const UNDONE_OPACITY = 0.3;

/** As in the timeline, the shape shows how the record was received. Red means that it came too late. */
export function delayMark(reception: Reception, radius: number, isLost: boolean): PathShape {
  if (!isLost) return markOf(reception, radius, "key-0");
  // A small cross is much fainter than a dot, and these are the records that the user looks for.
  return radius > 4
    ? markOf(reception, radius, "danger")
    : { ...markOf(reception, radius + 0.5, "danger"), width: 1.4 };
}

/** Returns the index of the first visible record, and the index after the last. */
function visibleRange({ model: { across }, x, right }: Frame): [first: number, end: number] {
  const [from, to] = [x.invert(GUTTER), x.invert(right)];
  return [countWhile(across, (each) => each < from), countWhile(across, (each) => each <= to)];
}

export function isDense(frame: Frame): boolean {
  const [first, end] = visibleRange(frame);
  return end - first >= DENSITY_FROM;
}

/** The visible records, and how to find each one's point. */
interface Points {
  first: number;
  /** The end index of the records that have arrived by the playhead, and the end index of all. */
  arrived: number;
  end: number;
  isShown(place: number): boolean;
  xOf(place: number): number;
  levels: Float32Array;
  targetOf(place: number, x: number, y: number, reach: number): Target;
}

export function recordShapes(frame: Frame, subject: Subject): PathShape[] {
  const { model, focus, x, y } = frame;
  const { delays, across, names } = model;
  const { generator } = delays;
  const [first, end] = visibleRange(frame);
  const [origin, left] = [x.domain()[0]!, x.range()[0]!];
  const pixels = (x.range()[1]! - left) / (x.domain()[1]! - origin);

  function describe(place: number): string {
    const { record, reception } = arrivalAt(delays, place);
    return words.describe(
      subject.model.formatter.recordName(record),
      describeMillis(delays.delay[place]!),
      names.length > 1 ? names[generator[place]!] : undefined,
      delays.isUndone[place] ? text.recovery.timeline.lostWork : text.timeline.receptions[reception],
    );
  }
  const points: Points = {
    first,
    arrived: Math.max(
      first,
      Math.min(
        end,
        countWhile(delays.moment, (moment) => moment <= subject.moment),
      ),
    ),
    end,
    isShown: focus === undefined ? (place) => generator[place] !== NONE : (place) => generator[place] === focus,
    xOf: (place) => left + (across[place]! - origin) * pixels,
    levels: levelsOf(model, y),
    targetOf: (place, atX, atY, reach) => ({
      id: idAt(delays, place),
      box: boxAround(atX, atY, reach),
      describe: () => describe(place),
    }),
  };
  const share =
    (model.byGenerator[focus ?? NONE] ?? model.all).neededBounds.length / Math.max(1, model.all.neededBounds.length);
  const inSight = (end - first) * share;
  const radius = inSight <= 40 ? 5.5 : inSight <= 400 ? 3.5 : 2.25;
  const marks = isDense(frame) ? cellShapes(frame, points) : markShapes(frame, subject, points, radius);
  return marks.concat(highlights(frame, subject, points, radius));
}

function markShapes({ model: { delays } }: Frame, { model }: Subject, points: Points, radius: number): PathShape[] {
  const { first, arrived, end, isShown, xOf, levels, targetOf } = points;
  const [kept, lost]: [PathShape[], PathShape[]] = [[], []];
  const drawn = new Set<string>();
  const dot = { d: circle(Math.min(3, radius * 0.7)), fill: "border-strong", opacity: 0.6 };
  const looks = RECEPTIONS.map((reception) => [false, true].map((isLost) => delayMark(reception, radius, isLost)));
  for (let place = first; place < end; place++) {
    if (!isShown(place)) continue;
    const [x, y] = [Math.round(xOf(place) * 10) / 10, Math.round(levels[place]! * 10) / 10];
    const isLost = delays.isLost[place]!;
    // An attempt's records are shown as undone only once that attempt has failed.
    const isUndone = delays.isUndone[place] && delays.moment[place]! < model.trace.firstMoment;
    // Marks of one kind that would overlap are drawn only once.
    const cell = `${x >> 1} ${y >> 1} ${place < arrived && delays.reception[place]} ${isUndone}`;
    if (radius < 3 && drawn.size === drawn.add(cell).size) continue;
    if (place >= arrived) kept.push({ ...dot, x, y });
    else {
      const look = looks[delays.reception[place]!]![isLost]!;
      const opacity = isUndone ? UNDONE_OPACITY : undefined;
      (isLost ? lost : kept).push({ ...look, x, y, opacity, target: targetOf(place, x, y, radius + 2) });
    }
  }
  return kept.concat(lost);
}

/** Draws a density map, in which a cell with more records is darker. Records that came too late are drawn on top. */
function cellShapes({ model: { delays }, right, height }: Frame, points: Points): PathShape[] {
  const { first, arrived, isShown, xOf, levels, targetOf } = points;
  const { isLost } = delays;
  const columns = Math.ceil(right / CELL) + 1;
  const size = columns * (Math.ceil(height / CELL) + 1);
  const [counts, firsts] = [new Int32Array(2 * size), new Int32Array(2 * size)];
  let fullest = 1;
  for (let place = first; place < arrived; place++) {
    if (!isShown(place)) continue;
    const cell = isLost[place]! * size + ((levels[place]! / CELL) | 0) * columns + ((xOf(place) / CELL) | 0);
    if (counts[cell]!++ === 0) firsts[cell] = place;
    if (counts[cell]! > fullest) fullest = counts[cell]!;
  }
  const shapes: PathShape[] = [];
  counts.forEach((count, cell) => {
    if (count === 0) return;
    const [x, y] = [((cell % columns) + 0.5) * CELL, (Math.floor((cell % size) / columns) + 0.5) * CELL];
    const [opacity, target] = [densityOpacity(count, fullest), targetOf(firsts[cell]!, x, y, CELL / 2)];
    shapes.push(
      cell < size
        ? { d: SQUARE, x, y, fill: "key-0", opacity, target }
        : { ...CROSS, x, y, opacity: Math.max(0.7, opacity), target },
    );
  });
  return shapes;
}

function highlights(frame: Frame, subject: Subject, points: Points, radius: number): PathShape[] {
  const { highlighted, differing, selectedArrival } = subject;
  const { first, arrived, isShown, xOf, levels } = points;
  const shapes: PathShape[] = [];
  if (highlighted.size + differing.size === 0) return shapes;
  const drawn = new Set<number>();
  for (let place = first; place < arrived; place++) {
    const id = idAt(frame.model.delays, place);
    const [isLit, isSelected] = [highlighted.has(id), id === selectedArrival?.id];
    if (!(isLit || isSelected || differing.has(id)) || !isShown(place)) continue;
    const [x, y] = [xOf(place), levels[place]!];
    const isCovered = drawn.size === drawn.add(Math.floor(x / CELL) * 2 ** 14 + Math.floor(y / CELL)).size;
    if (!isSelected && (isCovered || shapes.length >= MOST_GLOWS)) continue;
    shapes.push(isLit || isSelected ? glow(x, y, radius + (isSelected ? 6 : 3), isSelected) : ring(x, y, radius + 2));
  }
  return shapes;
}
