import type { Emission, History } from "../../../trace/history.ts";
import type { Trace } from "../../../trace/trace.ts";
import { fieldsOf } from "../../../types/text/print.ts";
import { showText } from "../../../types/text/show.ts";

const SAMPLE_FIRINGS = 50;
const LONGEST = 60;

/**
 * Formats a window's result for its bar. The bar already shows the key and the bounds, so a result with just one other
 * number is shortened to that number.
 */
export function headlineFor(trace: Trace, history: History): (result: Emission) => string {
  const samples = history.firings.slice(0, SAMPLE_FIRINGS).flatMap(({ outputs: [first], window }) => {
    const value = first && fieldsOf(trace.valueOf(first.id));
    return typeof value === "object" && value !== null ? { fields: value as Record<string, unknown>, window } : [];
  });
  const always = (name: string, holds: (value: number, sample: (typeof samples)[number]) => boolean): boolean =>
    samples.every((sample) => typeof sample.fields[name] === "number" && holds(sample.fields[name], sample));
  const isTimeOf = (name: string, unit: number): boolean =>
    always(
      name,
      (value, { window: { start, end, heir } }) =>
        [start, end, end - 1].includes(value * unit) ||
        heir.memberships.some(({ arrival }) => arrival.timestamp === value * unit),
    );

  const numbers = Object.keys(samples[0]?.fields ?? {}).filter((name) => always(name, () => true));
  const telling = numbers.filter(
    (name) =>
      !always(name, (value, { window }) => value === window.key?.value) && !isTimeOf(name, 1) && !isTimeOf(name, 1000),
  );
  const field = history.operator.window?.field ?? (telling.length === 1 ? telling[0] : undefined);

  return ({ id }) => {
    const value = trace.valueOf(id);
    const number = field === undefined ? undefined : (fieldsOf(value) as Record<string, unknown> | null)?.[field];
    return showText(typeof number === "number" ? number : value, LONGEST);
  };
}
