import { changeOf, isRetracting } from "../../../trace/changelog.ts";
import { NONE } from "../../../trace/events.ts";
import type { Arrival } from "../../../trace/history.ts";
import { Groups } from "../../../trace/tables/groups.ts";
import { versionsOf } from "../../../trace/versions.ts";
import type { Work } from "../../../trace/work.ts";
import { LABELLED_BAR, ROOMY_BAR } from "../layout/lane-layout.ts";
import { circle, colourOf, type Shape } from "../scene/shapes.ts";
import type { TableLanes } from "../scene/table-drawing.ts";
import { isInSight, Places, type View, xOf } from "../layout/view.ts";
import { barLegend, barShapes, coverCheck, laneOf } from "./bars.ts";
import { type Drawn, type Layer } from "./layer.ts";
import { words } from "./words.ts";

/** What a version says beside its key. */
export function valuesOfVersion({ table, rowText }: Drawn, { record }: Arrival): string {
  return rowText.values(record, (_, position) => !table.inputKeys?.[1]?.includes(position));
}

/** Each key's versions as bands, from the time of one to that of the next, with the rows that look them up. */
export function* versionBandsOf(drawn: Drawn): Work<Layer> {
  const { history, formatter, rowText } = drawn;
  const { arrivals, keys, holds } = history;
  const versions = yield* versionsOf.ahead(history);
  const byKey = yield* Groups.of(keys.length, arrivals.length, (row) => arrivals.key[row]!);

  function bandShapes(view: View, row: number, until: number, band: { top: number; bottom: number }): Shape[] {
    const version = arrivals.get(row)!;
    const { id, record, key, timestamp } = version;
    const [left, right] = [xOf(view, timestamp), xOf(view, until)];
    if (isRetracting(changeOf(formatter.trace, record))) {
      const y = (band.top + band.bottom) / 2 - (band.bottom - band.top >= ROOMY_BAR ? 6 : 0);
      return right - left > 50 ? [{ text: words.deleted, x: left + 4, y, anchor: "start", fill: "text-muted" }] : [];
    }
    const show = (time: number): string => view.model.style.show(time);
    const bar = {
      id,
      colour: colourOf(key),
      isPast: holds.endedAt(arrivals.holds.first(row)) <= view.moment,
      label: () => valuesOfVersion(drawn, version),
      describe: () =>
        until < Infinity
          ? words.describe.version(rowText.full(record), show(timestamp), show(until))
          : words.describe.latestVersion(rowText.full(record), show(timestamp)),
    };
    return barShapes(view, bar, { left, right, ...band });
  }

  const shapesOf: TableLanes["shapesOf"] = (view, { key }, bandOf) => {
    const { moment, highlighted, model } = view;
    const band = bandOf(0);
    const places = new Places(view);
    const isCovered = coverCheck();
    const bands: Shape[] = [];
    const dots = new Map<number, Shape[]>();
    const isRoomy = band.bottom - band.top >= ROOMY_BAR;
    const y = band.bottom - (isRoomy ? 9 : 0);
    for (let index = 0; index < byKey.count(key!.index); index++) {
      const row = byKey.member(key!.index, index);
      if (arrivals.moment.at(row) > moment) break;
      const x = places.at(row);
      if (arrivals.input[row] === 1) {
        const next = versions.successorAt(row, moment);
        const right = next === NONE ? Infinity : places.at(next);
        if (right > x && isInSight(view, x, right) && !isCovered(0, x, right))
          bands.push(...bandShapes(view, row, versions.validUntil(row, moment), band));
        continue;
      }
      const isLit = highlighted.has(arrivals.idAt(row));
      if (!isInSight(view, x) || (dots.has(x >> 2) && !isLit)) continue;
      const glow: Shape[] = isLit ? [{ d: circle(6.5), x, y, fill: "accent", fillOpacity: 0.3 }] : [];
      dots.set(x >> 2, [...glow, { ...model.markOf(arrivals.get(row)!, moment, isRoomy ? 3.5 : 2), x, y }]);
    }
    return bands.concat(...dots.values());
  };

  const lanes = keys.map((key) => laneOf(key, 1, byKey.count(key.index)));
  const isEverCleared = holds.findByRow((row) => !holds.isWaitAt(row) && holds.end[row] !== NONE) !== undefined;
  return {
    lanes: { label: words.lanes.versions, lanes, barHeights: [ROOMY_BAR, LABELLED_BAR], shapesOf },
    legend: barLegend(words.legend.valid, isEverCleared && words.legend.cleared),
  };
}
