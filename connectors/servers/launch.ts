// Real servers on loopback, each with its data in a temporary folder.
import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The password has characters that an address must escape. */
export const PASSWORD = "s3cr/et@潮";
export const LOGIN = `tester:${encodeURIComponent(PASSWORD)}`;
const START_MILLIS = 240_000;
/** These JVMs live for a minute, and the optimizing compiler would only take a core from the tests. */
export const QUICK_START = "-XX:TieredStopAtLevel=1";

export interface Server {
  url: string;
  pid: number;
  /** What else the tests need to know of it, such as the path of its `AUTHORITY`. Each becomes a variable. */
  extras?: Record<string, string>;
  stop(): Promise<void>;
}

export async function freePorts(count: number): Promise<number[]> {
  const listeners = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(listeners.map((listener) => once(listener, "listening")));
  const ports = listeners.map((listener) => (listener.address() as AddressInfo).port);
  await Promise.all(listeners.map((listener) => once(listener.close(), "close")));
  return ports;
}

export const newFolder = (): string => mkdtempSync(join(tmpdir(), "tidemark-server-"));

/** Starts a server, and retries `prepare` until it succeeds. */
export async function launch(
  folder: string,
  url: string,
  [command, ...args]: string[],
  prepare: () => Promise<unknown>,
  options: SpawnOptions = {},
): Promise<Server> {
  const child = spawn(command, args, {
    cwd: folder,
    ...options,
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin`, ...options.env },
  });
  let [log, isOver] = ["", false];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log = (log + text).slice(-4000)));
  const over = once(child, "exit")
    .catch((error) => (log += error.message))
    .finally(() => (isOver = true));
  const stop = async () => {
    child.kill("SIGKILL");
    await over;
    rmSync(folder, { recursive: true, force: true });
  };
  for (const end = Date.now() + START_MILLIS; ; await sleep(250)) {
    try {
      await prepare();
      return { url, pid: child.pid, stop };
    } catch (error) {
      if (!isOver && Date.now() < end) continue;
      await stop();
      throw new Error(`${command} did not start: ${error.message}\n${log}`, { cause: error });
    }
  }
}
