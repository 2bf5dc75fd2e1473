import type { WorkerPool } from "../../runner/runner.ts";
import type { Example } from "../examples/examples.ts";
import type { TabChannel } from "../platform/tab-channel.ts";
import type { KeyValueStorage } from "../platform/web-storage.ts";
import { exampleDocument } from "../store/document.ts";
import { createPageStore, type PageStore } from "../store/store.ts";
import { Autosave } from "./autosave.ts";
import { CrashGuard } from "./crash-guard.ts";
import type { WorkspaceDatabase } from "./database.ts";
import { FileImporter } from "./importing.ts";
import { RunScheduler } from "./run-scheduler.ts";
import { Workspaces } from "./workspaces.ts";

/** What a session needs of the browser. A test gives its own. */
export interface Environment {
  examples: readonly Example[];
  pool: WorkerPool;
  database: WorkspaceDatabase;
  sharedStorage: KeyValueStorage;
  tabStorage: KeyValueStorage;
  openChannel<Message>(name: string): TabChannel<Message>;
}

/** One tab of the page, without its components. */
export interface Session {
  store: PageStore;
  autosave: Autosave;
  workspaces: Workspaces;
  importer: FileImporter;
  crashGuard: CrashGuard;
  scheduler: RunScheduler;
}

/** Nothing is saved or run until `autosave` and `scheduler` are started. */
export function createSession(environment: Environment): Session {
  const { examples, pool, database, sharedStorage, tabStorage, openChannel } = environment;
  const store = createPageStore(examples.map(exampleDocument));
  const autosave = new Autosave(store, database, openChannel("tidemark"));
  const workspaces = new Workspaces(store, autosave);
  const crashGuard = new CrashGuard(sharedStorage, tabStorage, openChannel("tidemark.running"));
  const importer = new FileImporter(store, workspaces);
  return { store, autosave, workspaces, importer, crashGuard, scheduler: new RunScheduler(store, pool, crashGuard) };
}
