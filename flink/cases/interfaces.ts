// Interfaces with methods, errors of the script's own, and unions of records.
import { StreamExecutionEnvironment, type DataStream } from "tidemark";

interface Click {
  kind: "click";
  user: number;
  x: number;
}

interface View {
  kind: "view";
  user: number;
  seconds: number;
  totals?: Totals;
}

type Action = Click | View;

class Totals {
  count = 0;
}

interface Rule {
  readonly name: string;
  holds(action: Action): boolean;
}

interface Scorer {
  score: (action: Action, bonus: number) => number;
}

class Far implements Rule {
  readonly name = "far";

  constructor(private readonly least: number) {}

  holds(action: Action) {
    return action.kind === "click" && action.x >= this.least;
  }
}

class Flat implements Scorer {
  score() {
    return 1;
  }
}

class TooLong extends Error {
  constructor(readonly seconds: number) {
    super(`${seconds} s`);
    this.name = "TooLong";
  }
}

class Unknown extends Error {}

function unexpected(action: never): never {
  throw new Unknown(`${(action as Action).kind}?`);
}

function sizeOf(action: Action): number {
  switch (action.kind) {
    case "click":
      return action.x;
    case "view":
      return action.seconds;
  }
}

function checked(action: Action): string {
  switch (action.kind) {
    case "click":
      if (action.x < 0) throw new Unknown("negative");
      return "fine";
    case "view":
      if (action.seconds > 60) throw new TooLong(action.seconds);
      return "fine";
    default:
      return unexpected(action);
  }
}

function outcomeOf(action: Action): string {
  try {
    return checked(action);
  } catch (error) {
    if (error instanceof TooLong) return `${error.message}, ${error.seconds - 60} over`;
    return error instanceof Error ? error.message : "?";
  }
}

function keyed<T, K>(stream: DataStream<T>, keyOf: (item: T) => K) {
  return stream.keyBy(keyOf).map((item) => `${keyOf(item)}`);
}

const rules: Rule[] = [new Far(10), { name: "long", holds: (action) => sizeOf(action) > 30 }];
const scorers: Scorer[] = [new Flat(), { score: (action, bonus) => sizeOf(action) + bonus }];

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env.setParallelism(3);
const actions = env.fromElements<Action>(
  { kind: "click", user: 1, x: 40 },
  { kind: "view", user: 2, seconds: 90, totals: new Totals() },
  { kind: "click", user: 3, x: -1 },
  { kind: "view", user: 1, seconds: 5 },
);
actions
  .keyBy((action) => sizeOf(action))
  .map((action) => [
    rules
      .filter((rule) => rule.holds(action))
      .map((rule) => rule.name)
      .join(),
    scorers.map((scorer) => scorer.score(action, 2)),
    outcomeOf(action),
  ])
  .print("judged");
keyed(actions, (action) => action.user).print("users");
keyed(actions, (action) => action.kind).print("kinds");
actions.keyBy("user").print("all");
env.execute();
