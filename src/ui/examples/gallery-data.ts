import { seededRandom } from "../../engine/random.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const START = Date.UTC(2025, 2, 14, 9);

/** Its fields are the columns of its row. */
type Event = Record<string, string | number> & { ts: number };

/** An event, and the processing time at which it arrives. */
export type Row = Event & { arrival: number };

/** The same draws for the same seed. */
class Dice {
  private readonly random: () => number;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  /** A whole number, with both ends. */
  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  /** In milliseconds. */
  seconds(least: number, most: number): number {
    return this.between(least, most) * SECOND;
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  pick(choices: readonly string[]): string {
    return choices[this.between(0, choices.length - 1)]!;
  }
}

/** In order of arrival. Each event takes up to `delay` to arrive, so a job with that bound loses none. */
function delayed(events: Event[], dice: Dice, delay: number): Row[] {
  return events
    .map((event) => ({ ...event, arrival: event.ts + dice.between(0, delay) }))
    .sort((a, b) => a.arrival - b.arrival);
}

export function toCsv(rows: Row[]): string {
  return [Object.keys(rows[0]!), ...rows.map(Object.values)].map((cells) => `${cells.join(",")}\n`).join("");
}

/** Formats rows as the messages of a topic. */
export function toJsonLines(rows: Row[]): string {
  return rows.map(({ arrival, ...message }) => `${JSON.stringify({ ...message, _arrival: arrival })}\n`).join("");
}

/** Half an hour in a shop, where another item is in fashion every ten minutes. */
export function actionRows(): Row[] {
  const dice = new Dice(1);
  const items = ["kettle", "lamp", "tent", "scarf", "radio"];
  const events: Event[] = [];
  for (let ts = START; ts < START + 30 * MINUTE; ts += dice.seconds(2, 22)) {
    const item = dice.chance(0.35) ? items[Math.floor((ts - START) / (10 * MINUTE))]! : dice.pick(items);
    events.push({ item, action: dice.chance(0.75) ? "view" : dice.pick(["cart", "buy"]), ts });
  }
  return delayed(events, dice, 30 * SECOND);
}

/** Three visits by each user, some of which end in a purchase. */
export function clickRows(): Row[] {
  const dice = new Dice(2);
  const events: Event[] = [];
  for (const user of ["ann", "bo", "chen", "dev"]) {
    let ts = START + dice.seconds(0, 300);
    for (let visit = 0; visit < 3; visit++) {
      const browsed = Array.from({ length: dice.between(2, 9) }, () => dice.pick(["search", "item", "item"]));
      for (const page of ["home", ...browsed, ...(dice.chance(0.4) ? ["cart", "checkout"] : [])]) {
        events.push({ user, page, ts });
        ts += dice.seconds(4, 50);
      }
      ts += dice.seconds(180, 720);
    }
  }
  return delayed(events, dice, 20 * SECOND);
}

/** Most orders are paid within minutes, and some so soon that the payment may arrive first. Others are late, or never. */
export function orderRows(): Row[] {
  const dice = new Dice(3);
  const events: Event[] = [];
  for (let number = 101, ts = START; number <= 136; number++, ts += dice.seconds(20, 150)) {
    const order = `A${number}`;
    events.push({ order, type: "placed", ts });
    if (dice.chance(0.15)) continue;
    const wait = dice.chance(0.25) ? dice.seconds(2, 10) : dice.seconds(30, 1140);
    events.push({ order, type: "paid", ts: ts + wait });
  }
  return delayed(events, dice, 30 * SECOND);
}

/** The rows of `orderRows` that have one type, for a job that reads each type from its own topic. */
export function orderRowsOf(type: "placed" | "paid"): Row[] {
  return orderRows().flatMap(({ type: own, ...row }) => (own === type ? row : []));
}

/** Users mistype now and then, and a few times keep failing. */
export function loginRows(): Row[] {
  const dice = new Dice(4);
  const events: Event[] = [];
  for (const user of ["ann", "bo", "chen", "dev", "root"]) {
    for (let ts = START + dice.seconds(0, 120); ts < START + 20 * MINUTE; ts += dice.seconds(90, 240)) {
      const failures = dice.chance(0.15) ? dice.between(3, 4) : dice.between(0, 2);
      for (let failure = 0; failure < failures; failure++, ts += dice.seconds(2, 20))
        events.push({ user, result: "failed", ts });
      events.push({ user, result: "ok", ts });
    }
  }
  return delayed(events, dice, 10 * SECOND);
}

/** Four hours of taxi rides, each paid for as it ends. */
export function fareRows(): Row[] {
  const dice = new Dice(5);
  const events: Event[] = [];
  for (const driver of ["ada", "ben", "cruz", "dina", "emil"]) {
    for (let ts = START + dice.seconds(0, 600); ts < START + 240 * MINUTE; ts += dice.seconds(360, 1200))
      events.push({ driver, cents: 10 * dice.between(60, 320), ts });
  }
  return delayed(events, dice, 3 * MINUTE);
}

/** Half an hour at two toll gates, which a reader takes in turn. The quiet one has fewer rows, and so races ahead. */
export function crossingsCsv(): string {
  const dice = new Dice(6);
  const rowsAt = (gate: string, gap: number): string[] =>
    Array.from({ length: (30 * 60) / gap }, (_, row) => {
      return `${gate},${dice.between(1, 9)},${START + row * gap * SECOND + dice.seconds(0, gap - 1)}\n`;
    });
  const [busy, quiet] = [rowsAt("city", 30), rowsAt("coast", 120)];
  return `gate,cars,ts\n${busy.map((row, place) => row + (quiet[place] ?? "")).join("")}`;
}
