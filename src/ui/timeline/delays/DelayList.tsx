import { type ReactElement, useMemo } from "react";
import { arrivalAt, placeOf } from "../../../explain/delays/delays.ts";
import { describeMillis } from "../../../time/duration.ts";
import { NONE } from "../../../trace/events.ts";
import { listOf } from "../../../trace/list.ts";
import { countWhile } from "../../../trace/moments.ts";
import { finish, indicesWhere } from "../../../trace/work.ts";
import { type Column, Table } from "../../components/Table.tsx";
import { delayWords as words } from "../../messages/delay-words.ts";
import { text } from "../../messages/text.ts";
import { actions } from "../../page/page.ts";
import type { Subject } from "../layout/view.ts";
import type { DelayModel } from "./model.ts";

interface DelayListProps {
  subject: Subject;
  model: DelayModel;
  focus: number | undefined;
}

/** The delay view as text: each record up to the playhead. */
export function DelayList({ subject, model: { delays, names }, focus }: DelayListProps): ReactElement {
  const { model, moment, highlighted, selectedArrival } = subject;
  const { formatter } = model;
  const places = useMemo(() => {
    const { length, generator } = delays;
    return finish(
      indicesWhere(length, (place) => (focus === undefined ? generator[place] !== NONE : generator[place] === focus)),
    );
  }, [delays, focus]);
  const rows = listOf(
    countWhile(places, (place) => delays.moment[place]! <= moment),
    (row) => places[row]!,
  );
  const selected = selectedArrival ? placeOf(delays, selectedArrival.id) : NONE;
  const selectedRow = countWhile(places, (place) => place < selected);
  const columns: (Column<number> | false)[] = [
    { name: text.output.at, className: "muted", text: (place) => formatter.when(delays.moment[place]!) },
    { name: text.timeline.record, text: (place) => formatter.recordName(arrivalAt(delays, place).record) },
    names.length > 1 && { name: words.list.from, text: (place) => names[delays.generator[place]!]! },
    { name: words.list.behind, width: 150, text: (place) => describeMillis(delays.delay[place]!) },
    {
      name: words.list.reception,
      text: (place) =>
        delays.isUndone[place] && delays.moment[place]! < model.trace.firstMoment
          ? text.recovery.timeline.lostWork
          : text.timeline.receptions[arrivalAt(delays, place).reception],
    },
  ];
  return (
    <Table
      label={words.records}
      columns={columns.filter((column) => column !== false)}
      rows={rows}
      focusRow={rows.get(selectedRow) === selected ? selectedRow : -1}
      stateOf={(place) => ({ isSelected: place === selected, isRelated: highlighted.has(arrivalAt(delays, place).id) })}
      onChoose={(place) => actions.select(arrivalAt(delays, place).id)}
    />
  );
}
