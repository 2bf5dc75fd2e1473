import type { Failure, StackFrame } from "../../engine/outcome.ts";
import { fileLineOf } from "../../messages/file-lines.ts";
import { scriptLinesIn } from "../../messages/script-line.ts";
import { ownStackOf } from "../../runtime/compile.ts";
import { type Compilation, currentEvaluation } from "./evaluation.ts";
import { classOf } from "./object.ts";
import type { Throwable } from "./throwable.ts";

/** The user's calls that led to an exception, innermost first. Its own constructors are left out, as in Java. */
export function framesOf(thrown: Throwable, { sites }: Compilation = currentEvaluation().compilation): StackFrame[] {
  const frames = scriptLinesIn(ownStackOf(thrown)).flatMap((generated) => {
    const { line, method } = sites[generated] ?? {};
    return method ? { method, line: line! } : [];
  });
  const constructors = Array.from(classOf(thrown).ancestors, ({ name }) => `${name}.<init>`);
  while (frames.length > 1 && constructors.includes(frames[0]!.method)) frames.shift();
  return frames;
}

/** An exception, its cause, and so on. */
export function causeChainOf(thrown: Throwable): Throwable[] {
  const chain = new Set<Throwable>();
  for (let next: Throwable | null = thrown; next && !chain.has(next); next = next.getCause()) chain.add(next);
  return [...chain];
}

export function describeException(
  thrown: Throwable,
  compilation: Compilation,
): Pick<Failure, "message" | "frames" | "causes"> {
  try {
    const [own, ...causes] = causeChainOf(thrown).map((each) => ({
      text: String(each.toString()),
      frames: framesOf(each, compilation),
    }));
    return { message: own!.text, frames: own!.frames, causes };
  } catch {
    // The user's own `getMessage` or `getCause` has failed too.
    return { message: classOf(thrown).name, frames: framesOf(thrown, compilation) };
  }
}

/** The last part of a file's name, and the line within that file. */
export function sourcePlaceOf(line: number): { fileName: string; line: number } {
  const place = fileLineOf(currentEvaluation().compilation.files, line);
  return { fileName: place.file.name.replace(/.*\//, ""), line: place.line };
}

/** Formats a stack trace as `printStackTrace` does, with only the user's own frames. */
export function stackTraceText(thrown: Throwable, indent = "", seen = new Set<Throwable>()): string {
  let text = "";
  for (const each of causeChainOf(thrown)) {
    if (seen.has(each)) break;
    seen.add(each);
    text += `${each === thrown ? "" : `${indent}Caused by: `}${each.toString()}\n`;
    for (const frame of framesOf(each)) {
      const { fileName, line } = sourcePlaceOf(frame.line);
      text += `${indent}\tat ${frame.method}(${fileName}:${line})\n`;
    }
    for (const suppressed of each.suppressed.filter((other) => !seen.has(other)))
      text += `${indent}\tSuppressed: ${stackTraceText(suppressed, `${indent}\t`, seen)}`;
  }
  return text;
}
