import { genericBytes, genericValue } from "../../binary/generic-bytes.ts";
import { currentAmbient } from "../../runtime/ambient.ts";
import type { ScriptHost } from "../../runtime/compile.ts";
import type { SourceFile } from "../../runtime/source-files.ts";
import type { ClassRegistry } from "../../types/inference/class-registry.ts";
import type { ClassTable } from "../check/symbols.ts";
import type { JavaClass } from "./java-class.ts";
import type { UserClass } from "./user-class.ts";

/** What a line of generated code stands for. */
export interface Site {
  line: number;
  /**
   * The method as a stack trace shows it: `demo.Job.main`. A method reference has no frame of its own, and so no name.
   */
  method?: string;
}

/** What all evaluations of one program share. */
export interface Compilation {
  files: readonly SourceFile[];
  table: ClassTable;
  /** The Java source position of each generated line. */
  sites: readonly (Site | undefined)[];
  /** Turns any value of Java's into plain data, and back in another evaluation. */
  packer: { toEngine(value: unknown): unknown; toJava(packed: unknown): unknown };
}

/** One run of `main`, with its own classes and static fields. Each subtask has one. */
export interface JavaEvaluation {
  compilation: Compilation;
  host: ScriptHost;
  /**
   * The loop guard, which any library loop that may never end calls. It throws past the limit, or returns how many more
   * iterations may pass.
   */
  checkLoops(): number;
  /** The user's classes, by binary name. */
  userClasses: Map<string, UserClass>;
  lambdaClasses: Map<string, JavaClass>;
}

const evaluations = new WeakMap<ClassRegistry, JavaEvaluation>();
let latest: JavaEvaluation | undefined;

export function beginEvaluation(compilation: Compilation, host: ScriptHost, checkLoops: () => number): JavaEvaluation {
  latest = { compilation, host, checkLoops, userClasses: new Map(), lambdaClasses: new Map() };
  evaluations.set(host.classes, latest);
  return latest;
}

/** The evaluation of the code that is running. A subtask is built right after its evaluation, outside any ambient. */
export function currentEvaluation(): JavaEvaluation {
  const classes = currentAmbient()?.evaluation.classes;
  return (classes && evaluations.get(classes)) ?? latest!;
}

/** A static variable of the library's. Each evaluation has its own, which is made when it is first wanted. */
export function perEvaluation<T>(create: () => T): () => T {
  const values = new WeakMap<object, T>();
  return () => {
    const owner: object = currentEvaluation() ?? values;
    if (!values.has(owner)) values.set(owner, create());
    return values.get(owner)!;
  };
}

/** Throws if the value holds something that cannot be sent. */
export function bytesOfValue(value: unknown): Uint8Array {
  const { compilation, host } = currentEvaluation();
  return genericBytes(compilation.packer.toEngine(value), host.classes);
}

export function valueOfBytes(bytes: Uint8Array): unknown {
  const { compilation, host } = currentEvaluation();
  return compilation.packer.toJava(genericValue(bytes, host.classes));
}

const keepers = new Map<string, () => unknown>();

/**
 * Declares something that the code after `execute()` learns from the job. `keep` is called in each subtask once the job
 * has ended, and the function that is returned then gives what each of those calls did.
 */
export function keptPastJob<T>(name: string, keep: () => T): () => T[] {
  keepers.set(name, keep);
  return () => {
    const kept = (currentEvaluation().host.endedJob?.kept ?? []) as Map<string, Uint8Array>[];
    return kept.map((bytesByName) => valueOfBytes(bytesByName.get(name)!) as T);
  };
}

export function keepAll(): Map<string, Uint8Array> {
  return new Map(Array.from(keepers, ([name, keep]) => [name, bytesOfValue(keep())]));
}
