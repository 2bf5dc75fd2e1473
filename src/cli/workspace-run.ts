import { decodeText } from "../formats/text-decoding.ts";
import type { FailedRun, TracedRun } from "../runner/run-result.ts";
import { createRunner, type Runner } from "../runner/runner.ts";
import { type RunRequest, runScript } from "../runtime/coordinator.ts";
import type { WorkerApi } from "../runtime/protocol.ts";
import { baseName, type Contents, type DataFile, isSameFile } from "../workspace/workspace.ts";
import { readWhole } from "./whole-inputs.ts";

/** Runs contents on threads, as the page would. The code is trusted, so its loops may take as long as they like. */
export function runnerOn(workers: readonly WorkerApi[], readInput?: RunRequest["readInput"]): Runner {
  return createRunner({
    run: (request) =>
      runScript(workers, {
        ...request,
        readInput: readInput ?? request.readInput,
        settings: { ...request.settings, maxLoopMillis: Infinity },
      }),
    close() {},
  });
}

/** Runs a script whose inputs are elsewhere. The run's contents are a workspace that holds all that it read. */
export async function runAsWorkspace(
  workers: readonly WorkerApi[],
  script: Omit<Contents, "files" | "sockets">,
  readInput: RunRequest["readInput"],
): Promise<TracedRun | FailedRun> {
  const files: DataFile[] = [];
  const sockets: Record<string, string[]> = {};
  let { settings } = script;
  function keep(file: DataFile): void {
    const namesake = files.find(({ name }) => name === file.name);
    if (!namesake) files.push(file);
    else if (!isSameFile(namesake, file))
      throw new Error(`A workspace has no folders, so it cannot hold two files named ${file.name}. Rename one.`);
  }
  const run = await runnerOn(workers, async (wanted) => {
    const { origin, input } = wanted;
    const data = await readWhole(await readInput(wanted));
    const [{ name, bytes } = { name: input, bytes: data.bytes }, another] = data.files ?? [];
    if (another) throw new Error(`A workspace has no folders, so it cannot hold ${input}. Join its files into one.`);
    if (origin !== "socket") keep({ name: baseName(input.endsWith(".*") ? name : input), bytes });
    else {
      sockets[input] = decodeText(input, bytes, {}).split("\n");
      if (sockets[input].at(-1) === "") sockets[input].pop();
      // A workspace's sockets stay open, while a pipe's end is the end of the input.
      if (!data.staysOpen) settings = { ...settings, bounded: settings.bounded ?? true };
    }
    return data;
  })({ ...script, files: [], sockets: {} });
  return { ...run, contents: { ...script, files, sockets, settings } };
}
