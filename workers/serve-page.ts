import { expose } from "comlink";
import type { WorkerHost } from "../src/runtime/worker-host.ts";

/** Answers the page over the port that the sandbox's frame hands over. */
export function servePage(host: WorkerHost): void {
  // `execute()` leaves a script by throwing, which inside the script's own async function rejects a promise.
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  Error.stackTraceLimit = 30;
  addEventListener(
    "message",
    ({ ports: [port] }) => {
      expose(host, port);
      port!.postMessage("ready");
    },
    { once: true },
  );
}
