import { keptPartOf } from "./attempt-logs.ts";
import { eventCountOf, eventId, eventOf, logNumberOf } from "./events.ts";
import type { Attempt } from "./recovery.ts";

/** One attempt's part of a subtask's events. */
interface Part {
  place: number;
  end: number;
  /** The first of the attempt's events that a restart undid, or `end` if there is none. */
  firstUndone: number;
}

/** Tells which attempt of a run recorded an event. Event numbers continue from one attempt to the next. */
export class EventOwners {
  /** For each log number, the attempts' parts in order. */
  private readonly parts: (Part[] | undefined)[] = [];

  constructor(attempts: readonly Attempt[]) {
    attempts.forEach(({ logs, interruption }, place) => {
      const hasFailed = interruption !== undefined && interruption.kind !== "savepoint";
      for (const log of logs) {
        const end = log.firstEvent + eventCountOf(log);
        const firstUndone = hasFailed ? log.firstEvent + eventCountOf(keptPartOf(attempts, place, log)) : end;
        (this.parts[logNumberOf(eventId(log.operator, log.subtask, 0))] ??= []).push({ place, end, firstUndone });
      }
    });
  }

  of(id: number): { place: number; isUndone: boolean } | undefined {
    const event = eventOf(id);
    const part = this.parts[logNumberOf(id)]?.find(({ end }) => event < end);
    return part && { place: part.place, isUndone: event >= part.firstUndone };
  }
}
