import { wrap } from "comlink";
import workerSource from "../../../workers/browser.ts?iife";
import { runnerMessages } from "../../messages/en/runner.ts";
import { CodedError } from "../../messages/message.ts";
import type { WorkerApi } from "../../runtime/protocol.ts";
import type { WorkerHost } from "../../runtime/worker-host.ts";

/**
 * The content security policy blocks the network. The `sandbox` attribute gives the frame no origin, which blocks
 * stored data.
 */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src blob:">
<script>
  addEventListener("message", ({ data, ports, source }) => {
    if (source !== parent) return;
    const url = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    self.workers = ports.map((port, index) => {
      const worker = new Worker(url, { name: "pipeline " + (index + 1) });
      worker.postMessage(null, [port]);
      return worker;
    });
  });
</script>`;

export type SandboxWorker = WorkerApi & Pick<WorkerHost, "compileAhead">;

/** The bundles from which workers are made. Each includes all that the earlier ones can run. */
export const BUNDLES = ["base", "tables", "java"] as const;
export type Bundle = (typeof BUNDLES)[number];

export interface SandboxFrame {
  workers: SandboxWorker[];
  bundle: Bundle;
  /** Resolves when each worker has said that it is ready. */
  started: Promise<unknown>;
  /** Ends the workers. Calls to them that are under way never settle. */
  remove(): void;
}

/** These are kept, so that a tab can still replace its workers after a new release has replaced the files. */
const fetched = new Map<Bundle, Blob>();

async function sourceOf(bundle: Bundle): Promise<string | Blob> {
  if (bundle === "base") return workerSource;
  const script = fetched.get(bundle) ?? (await fetchScript(bundle).catch(() => undefined));
  if (!script) throw new CodedError(bundle === "java" ? runnerMessages.noJava() : runnerMessages.noTables());
  fetched.set(bundle, script);
  return script;
}

/** The imports are dynamic so that the development server builds a bundle only when it is wanted. */
async function urlOf(bundle: Bundle): Promise<string> {
  const loading =
    bundle === "java"
      ? import("../../../workers/browser-java.ts?iife-url")
      : import("../../../workers/browser-tables.ts?iife-url");
  return (await loading).default;
}

async function fetchScript(bundle: Bundle): Promise<Blob | undefined> {
  const response = await fetch(await urlOf(bundle));
  const script = await response.blob();
  // Some hosts answer for a missing file with the page.
  return response.ok && script.type.includes("javascript") ? script : undefined;
}

export function openSandboxFrame(workerCount: number, bundle: Bundle): SandboxFrame {
  const channels = Array.from({ length: workerCount }, () => new MessageChannel());
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = FRAME;
  const ports = channels.map(({ port2 }) => port2);
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  const sent = Promise.all([sourceOf(bundle), loaded]).then(([source]) =>
    frame.contentWindow?.postMessage(source, "*", ports),
  );
  document.body.append(frame);
  return {
    workers: channels.map(({ port1 }) => wrap<SandboxWorker>(port1)),
    bundle,
    started: Promise.all([sent, ...channels.map(({ port1 }) => new Promise((resolve) => (port1.onmessage = resolve)))]),
    remove() {
      for (const { port1 } of channels) port1.close();
      frame.remove();
    },
  };
}
