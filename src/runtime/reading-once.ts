import type { RunRequest, SuppliedInput } from "./coordinator.ts";

type ReadInput = RunRequest["readInput"];

/** Caches inputs for several jobs that read the same ones, so that another system is queried only once. */
export function readingOnce(readInput: ReadInput): ReadInput {
  const inputs = new Map<string, Promise<SuppliedInput>>();
  return (source) => {
    const key = JSON.stringify(source);
    if (!inputs.has(key)) inputs.set(key, readInput(source));
    return inputs.get(key)!;
  };
}

/** A pipe is read to its end first, so that more than one job can have its lines. */
export function drainingPipes(readInput: ReadInput): ReadInput {
  return async (source) => {
    const { pipe, ...input } = await readInput(source);
    if (!pipe) return input;
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for await (const chunk of pipe) chunks.push(chunk as Uint8Array<ArrayBuffer>);
    return { ...input, bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()) };
  };
}
