import { workerData } from "node:worker_threads";
import { expose } from "comlink";
import { fileChunks } from "../src/cli/file-chunks.ts";
import { WorkerHost } from "../src/runtime/worker-host.ts";

// `execute()` leaves a script by throwing, which inside the script's own async function rejects a promise.
process.on("unhandledRejection", () => {});
Error.stackTraceLimit = 30;
expose(
  new WorkerHost({
    chunksOf: fileChunks,
    loadTables: () => import("../src/table-library.ts"),
    loadJava: () => import("../src/java-library.ts"),
  }),
  workerData as MessagePort,
);
