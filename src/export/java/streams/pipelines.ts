// Translates a chain of array methods to one Java stream.
import ts from "typescript";
import { type Code, operand } from "../output/code.ts";
import { indent } from "../output/text.ts";
import type { Translation } from "../translation.ts";

const START = ".stream()";
const END = ".collect(Collectors.toList())";
const LONGEST_LINE = 72;

/**
 * Adds a step such as `.stream().map(…).collect(…)`. A Java stream takes each item through all steps, which side
 * effects would reveal.
 */
export function piped(t: Translation, node: ts.Node, receiver: Code, link: string): string | undefined {
  if (!link.startsWith(START)) return undefined;
  const list = operand(receiver);
  const goesOn = list.endsWith(END) && !t.usage.hasEffect(node);
  const head = goesOn ? list.slice(0, -END.length).trimEnd() : list + START;
  const step = link.slice(START.length);
  const steps = step.endsWith(END) ? [step.slice(0, -END.length), END] : [step];
  const joined = head + steps.join("");
  return joined.length <= LONGEST_LINE && !joined.includes("\n") ? joined : `${head}\n${indent(steps.join("\n"))}`;
}
