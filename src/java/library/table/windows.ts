import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { CodedError } from "../../../messages/message.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { TABLE_API } from "./data-types.ts";
import { BOUNDS } from "./expression-methods.ts";
import { expressionIn, type ExpressionsGiven, expressionsOf, inBothSpellings } from "./expression-text.ts";
import { type ApiExpression, misplaced, type Scope } from "./expressions.ts";

// Flink has a class for each step of describing a window. Here one class is all the steps, under each of their names.

/** One step gives a copy, so that a partial description can be used twice. */
function step<W extends object>(change: (given: ExpressionsGiven, window: W) => Partial<W>) {
  return function (this: W, given: ExpressionsGiven): W {
    return Object.assign(Object.create(Object.getPrototypeOf(this) as object) as W, this, change(given, this));
  };
}

const named = step<{ alias: string }>((given) => ({ alias: expressionIn(given).outputName ?? misplaced("as(…)") }));

export class GroupWindow extends JavaObject {
  alias = "";
  time!: ApiExpression;

  constructor(
    readonly kind: "TUMBLE" | "HOP" | "SESSION",
    /** The window's lengths in SQL's order, where a slide comes before its size. */
    readonly lengths: readonly ApiExpression[],
  ) {
    super();
  }

  /** With a suffix such as `_START`, the call that gives that property. */
  sql(scope: Scope, suffix = ""): string {
    if (this.lengths.some(({ facts }) => facts.amount?.unit === "rows"))
      throw new CodedError(javaConnectorMessages.countWindowInTable());
    return `${this.kind}${suffix}(${[this.time, ...this.lengths].map((each) => each.sql(scope)).join(", ")})`;
  }
}

javaClass(`abstract class ${TABLE_API}.GroupWindow`, GroupWindow, {
  ...inBothSpellings(
    "GroupWindow every(Expression)",
    step<GroupWindow>((slide, { lengths }) => ({ lengths: [expressionIn(slide), ...lengths] })),
  ),
  ...inBothSpellings(
    "GroupWindow on(Expression)",
    step<GroupWindow>((time) => ({ time: expressionIn(time) })),
  ),
  ...inBothSpellings("GroupWindow as(Expression)", named),
}).alsoKnownAs(
  ...["TumbleWithSize", "SlideWithSizeAndSlide", "SessionWithGap"].flatMap((name) =>
    ["", "OnTime", "OnTimeWithAlias"].map((suffix) => `${TABLE_API}.${name}${suffix}`),
  ),
  `${TABLE_API}.SlideWithSize`,
);

for (const [name, method, kind] of [
  ["Tumble", "over", "TUMBLE"],
  ["Slide", "over", "HOP"],
  ["Session", "withGap", "SESSION"],
] as const) {
  const begin = (length: ExpressionsGiven): GroupWindow => new GroupWindow(kind, [expressionIn(length)]);
  javaClass(`final class ${TABLE_API}.${name}`, inBothSpellings(`static GroupWindow ${method}(Expression)`, begin));
}

export class OverWindow extends JavaObject {
  alias = "";
  partitionBy: ApiExpression[] = [];
  orderBy!: ApiExpression;
  preceding = BOUNDS.UNBOUNDED_RANGE!;
  following = BOUNDS.CURRENT_RANGE!;

  sql(scope: Scope): string {
    const { partitionBy, orderBy, preceding, following } = this;
    const bound = (length: ApiExpression, side: string): string =>
      length.facts.amount?.value === 0 ? "CURRENT ROW" : `${length.sql(scope)} ${side}`;
    const partitions =
      partitionBy.length > 0 ? `PARTITION BY ${partitionBy.map((key) => key.sql(scope)).join(", ")} ` : "";
    const unit = preceding.facts.amount?.unit === "rows" ? "ROWS" : "RANGE";
    return `${partitions}ORDER BY ${orderBy.sql(scope)} ${unit} BETWEEN ${bound(preceding, "PRECEDING")} AND ${bound(following, "FOLLOWING")}`;
  }
}

const partitionBy = step<OverWindow>((keys) => ({ partitionBy: expressionsOf(keys) }));
const orderBy = step<OverWindow>((time) => ({ orderBy: expressionIn(time) }));

const OVER_STEPS: Members<OverWindow> = {
  ...inBothSpellings("OverWindow orderBy(Expression)", orderBy),
  ...inBothSpellings(
    "OverWindow preceding(Expression)",
    step<OverWindow>((length) => ({ preceding: expressionIn(length) })),
  ),
  ...inBothSpellings(
    "OverWindow following(Expression)",
    step<OverWindow>((length) => ({ following: expressionIn(length) })),
  ),
  ...inBothSpellings("OverWindow as(Expression)", named),
};

javaClass(`final class ${TABLE_API}.OverWindow`, OverWindow, OVER_STEPS).alsoKnownAs(
  ...["", "Ordered", "OrderedPreceding"].map((suffix) => `${TABLE_API}.OverWindowPartitioned${suffix}`),
);
javaClass(`final class ${TABLE_API}.Over`, {
  ...inBothSpellings("static OverWindow partitionBy(Expression...)", (keys: ExpressionsGiven) =>
    partitionBy.call(new OverWindow(), keys),
  ),
  ...inBothSpellings("static OverWindow orderBy(Expression)", (time: ExpressionsGiven) =>
    orderBy.call(new OverWindow(), time),
  ),
});
