import { distinctName } from "../explain/formatter.ts";
import { plainName } from "../explain/operator-names.ts";
import { describeMillis } from "../time/duration.ts";
import type { Call } from "../trace/history.ts";
import type { OperatorInfo, WindowInfo } from "../trace/job.ts";
import type { Trace } from "../trace/trace.ts";
import { showValue } from "../types/text/show.ts";
import { text } from "./messages/text.ts";

// What things are called, alike wherever they appear.

export { keyName } from "../explain/formatter.ts";

/** Given its run, a source has a name that no other has. */
export function operatorName(operator: OperatorInfo, run?: Trace): string {
  return operator.source && run ? distinctName(run, operator, text.explain) : plainName(operator);
}

export function callName({ name, result }: Call): string {
  return result ? `${name} → ${showValue(result(), 40)}` : name;
}

export function describeWindows({ shape, allowedLateness }: Pick<WindowInfo, "shape" | "allowedLateness">): string {
  const words = text.timeline.shapes;
  let description: string;
  if (shape.kind === "tumbling") description = words.tumbling(describeMillis(shape.size));
  else if (shape.kind === "sliding")
    description = words.sliding(describeMillis(shape.size), describeMillis(shape.slide));
  else if (shape.kind === "cumulate")
    description = words.cumulate(describeMillis(shape.size), describeMillis(shape.step));
  else if (shape.kind === "session")
    description = words.session(shape.gap === null ? undefined : describeMillis(shape.gap));
  else description = shape.kind === "count" ? words.count(shape.size, shape.slide) : words[shape.kind];
  if ("offset" in shape && shape.offset !== 0) description = words.offset(description, describeMillis(shape.offset));
  return allowedLateness > 0 ? words.lateness(description, describeMillis(allowedLateness)) : description;
}
