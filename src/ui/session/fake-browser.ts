import "fake-indexeddb/auto";
import type { WorkerPool } from "../../runner/runner.ts";
import { inThreadPool } from "../../testing/runner.ts";
import { type Example, EXAMPLES } from "../examples/examples.ts";
import { randomId } from "../platform/random-id.ts";
import type { TabChannel } from "../platform/tab-channel.ts";
import type { KeyValueStorage } from "../platform/web-storage.ts";
import { WorkspaceDatabase } from "./database.ts";
import { createSession, type Session } from "./session.ts";

const DATABASE_METHODS = ["listEntries", "listViews", "writeView", "read", "recountUsedSpace", "replace"] as const;

export interface FakeTab extends Session {
  /** The storage that outlasts a reload. */
  tabStorage: KeyValueStorage;
  /** Cuts the tab off from storage, workers and other tabs. */
  close(): void;
}

/** For tests: one browser profile, whose tabs are sessions in this thread. They hear each other only when told to. */
export class FakeBrowser {
  readonly database = new WorkspaceDatabase(randomId());
  /** While this is true, workspaces can be removed but not written. */
  isFull = false;
  private readonly sharedStorage = memoryStorage();
  private readonly listeners = new Set<{ channel: object; name: string; listener(message: unknown): void }>();
  private readonly undelivered: (() => void)[] = [];
  private pending = 0;

  constructor(
    private readonly pool: WorkerPool = inThreadPool,
    private readonly examples: readonly Example[] = EXAMPLES,
  ) {}

  /** It saves, but runs nothing until its scheduler is started. */
  async openTab(tabStorage = memoryStorage()): Promise<FakeTab> {
    let isClosed = false;
    const isOpen = (): boolean => !isClosed;
    const session = createSession({
      examples: this.examples,
      pool: {
        run: (...args) => (isOpen() ? this.counted(this.pool.run(...args)) : new Promise(() => {})),
        close: () => this.pool.close(),
      },
      database: this.databaseWhile(isOpen),
      sharedStorage: { get: this.sharedStorage.get, set: (...args) => isOpen() && this.sharedStorage.set(...args) },
      tabStorage,
      openChannel: (name) => this.channelWhile(isOpen, name),
    });
    await session.autosave.start();
    return { ...session, tabStorage, close: () => (isClosed = true) };
  }

  /** Waits for the reads, writes and runs that are under way, and for those that they lead to. */
  async idle(): Promise<void> {
    for (let calmTurns = 0; calmTurns < 2; calmTurns = this.pending === 0 ? calmTurns + 1 : 0)
      await new Promise((resolve) => setImmediate(resolve));
  }

  /** Lets the tabs hear each other until none has more to say, and waits for what that leads to. */
  async deliver(): Promise<void> {
    for (await this.idle(); this.undelivered.length > 0; await this.idle()) this.deliverMessages();
  }

  deliverMessages(): void {
    while (this.undelivered.length > 0) this.undelivered.shift()!();
  }

  private counted<T>(work: Promise<T>): Promise<T> {
    this.pending++;
    return work.finally(() => this.pending--);
  }

  private databaseWhile(isOpen: () => boolean): WorkspaceDatabase {
    const methods = DATABASE_METHODS.map((name) => [
      name,
      (...args: unknown[]) => {
        if (!isOpen()) return new Promise(() => {});
        if (this.isFull && name === "replace" && args[2])
          return Promise.reject(new DOMException("No room.", "QuotaExceededError"));
        return this.counted(Reflect.apply(this.database[name], this.database, args));
      },
    ]);
    return Object.fromEntries(methods);
  }

  private channelWhile<Message>(isOpen: () => boolean, name: string): TabChannel<Message> {
    const channel: TabChannel<Message> = {
      post: (message) => {
        for (const other of isOpen() ? this.listeners : [])
          if (other.name === name && other.channel !== channel) this.undelivered.push(() => other.listener(message));
      },
      listen: (listener) =>
        this.listeners.add({ channel, name, listener: (message) => isOpen() && listener(message as Message) }),
    };
    return channel;
  }
}

function memoryStorage(): KeyValueStorage {
  const values = new Map<string, string | undefined>();
  return { get: (name) => values.get(name), set: (name, value) => values.set(name, value) };
}
