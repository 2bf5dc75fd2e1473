import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { fromData, toData, VIEW, type WorkspaceData } from "../../workspace/format.ts";
import type { DataFile, View, Workspace } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { randomId } from "../platform/random-id.ts";
import type { StoredEntry } from "../store/state.ts";

/** Stores are keyed by workspace id. Files and views are separate, so that a keystroke does not rewrite the data. */
interface Schema extends DBSchema {
  workspaces: { key: string; value: { revision: string; workspace: WorkspaceData } };
  files: { key: string; value: readonly DataFile[] };
  views: { key: string; value: View };
}

const FILES = v.array(v.object({ name: v.string(), bytes: v.instance(Uint8Array) }));
const OUTLINE = v.object({
  revision: v.string(),
  workspace: v.fallback(v.object({ name: v.optional(v.string()) }), {}),
});

/** What is stored is no longer what this tab read. */
export class ConflictError extends Error {}

/** The start of a revision, which stays the same from a record's first write until it is removed. */
export function lineageOf(revision: string | undefined): string | undefined {
  return revision?.split(".")[0];
}

/** The workspaces in the browser's IndexedDB. */
export class WorkspaceDatabase {
  private connection: Promise<IDBPDatabase<Schema>> | undefined = undefined;

  constructor(private readonly name: string) {}

  async listEntries(): Promise<StoredEntry[]> {
    return (await this.allOf("workspaces")).map(([id, record]) => entryOf(id, record));
  }

  async listViews(): Promise<[string, View][]> {
    return (await this.allOf("views")).map(([id, view]) => [id, v.parse(v.fallback(VIEW, {}), view)]);
  }

  async writeView(id: string, view: View): Promise<void> {
    await (await this.connect()).put("views", view, id);
  }

  async read(id: string): Promise<{ revision: string; workspace: Workspace } | undefined> {
    const transaction = (await this.connect()).transaction(["workspaces", "files"]);
    const [record, files] = await Promise.all([
      transaction.objectStore("workspaces").get(id),
      transaction.objectStore("files").get(id),
    ]);
    if (record === undefined) return undefined;
    const workspace = fromData(record?.workspace);
    if (!v.is(FILES, files)) throw new Error(text.work.filesAreMissing);
    return { revision: entryOf(id, record).revision, workspace: { ...workspace, files } };
  }

  /** Chromium may go on counting the bytes of a write that it refused, until another commits. A delete needs no room. */
  async recountUsedSpace(): Promise<void> {
    await (await this.connect()).delete("views", "");
  }

  /**
   * Writes a workspace, or with none removes it, unless what is stored is no longer what `base` was read from.
   * Returns the new revision.
   */
  async replace(
    id: string,
    base: { revision: string | undefined; files?: readonly DataFile[] },
    workspace: Omit<Workspace, "view"> | undefined,
  ): Promise<string | undefined> {
    const transaction = (await this.connect()).transaction(["workspaces", "files", "views"], "readwrite");
    const [records, files] = [transaction.objectStore("workspaces"), transaction.objectStore("files")];
    async function write(): Promise<string | undefined> {
      const record = await records.get(id);
      if (record !== undefined && entryOf(id, record).revision !== base.revision) throw new ConflictError();
      if (!workspace) {
        await Promise.all([records.delete(id), files.delete(id), transaction.objectStore("views").delete(id)]);
        return undefined;
      }
      const revision = `${record === undefined ? randomId() : lineageOf(base.revision)}.${randomId()}`;
      if (record === undefined || workspace.files !== base.files) await files.put(workspace.files, id);
      await records.put({ revision, workspace: toData({ ...workspace, files: [], view: {} }) }, id);
      return revision;
    }
    const [revision] = await Promise.all([write(), transaction.done]);
    return revision;
  }

  private async allOf(store: "workspaces" | "views"): Promise<[string, unknown][]> {
    const reader = (await this.connect()).transaction(store).store;
    const [ids, values] = await Promise.all([reader.getAllKeys(), reader.getAll()]);
    return ids.map((id, place) => [id, values[place]]);
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    const reconnect = (): undefined => (this.connection = undefined);
    this.connection ??= openDB<Schema>(this.name, 1, {
      upgrade(created) {
        for (const store of ["workspaces", "files", "views"] as const) created.createObjectStore(store);
      },
      blocking(_current, _wanted, { target }) {
        (target as IDBDatabase).close();
        reconnect();
      },
      terminated: reconnect,
    });
    this.connection.catch(reconnect);
    return this.connection;
  }
}

/** Even a damaged record has an entry, so that it is seen and not written over. */
function entryOf(id: string, record: unknown): StoredEntry {
  const { success, output } = v.safeParse(OUTLINE, record);
  return success
    ? { id, revision: output.revision, name: output.workspace.name }
    : { id, revision: "", name: undefined };
}
