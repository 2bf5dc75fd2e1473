import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { fromData, toData, VIEW, type WorkspaceData } from "../../workspace/format.ts";
import { WorkspaceError } from "../../workspace/workspace-error.ts";
import type { DataFile, View, Workspace } from "../../workspace/workspace.ts";

/** What is known of a stored workspace without opening it. */
export interface Entry {
  id: string;
  /** New with each write, so that a tab can tell whether another has written since it read. */
  revision: string;
  name: string | undefined;
}

/** All by the workspace's id. Files and views stand apart, so that a keystroke or a step does not write the data again. */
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

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const reconnect = (): undefined => (connection = undefined);
  connection ??= openDB<Schema>("tidemark", 1, {
    upgrade(created) {
      for (const store of ["workspaces", "files", "views"] as const) created.createObjectStore(store);
    },
    blocking(_current, _wanted, { target }) {
      (target as IDBDatabase).close();
      reconnect();
    },
    terminated: reconnect,
  });
  connection.catch(reconnect);
  return connection;
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how a classroom may serve the page. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

/** Even a damaged record has an entry, so that it is seen and not written over. */
function entryOf(id: string, record: unknown): Entry {
  const { success, output } = v.safeParse(OUTLINE, record);
  return success
    ? { id, revision: output.revision, name: output.workspace.name }
    : { id, revision: "", name: undefined };
}

async function allOf(store: "workspaces" | "views"): Promise<[string, unknown][]> {
  const reader = (await database()).transaction(store).store;
  const [ids, values] = await Promise.all([reader.getAllKeys(), reader.getAll()]);
  return ids.map((id, place) => [id, values[place]]);
}

export async function listEntries(): Promise<Entry[]> {
  return (await allOf("workspaces")).map(([id, record]) => entryOf(id, record));
}

export async function listViews(): Promise<[string, View][]> {
  return (await allOf("views")).map(([id, view]) => [id, v.parse(v.fallback(VIEW, {}), view)]);
}

export async function writeView(id: string, view: View): Promise<void> {
  await (await database()).put("views", view, id);
}

export async function readStored(id: string): Promise<{ revision: string; workspace: Workspace } | undefined> {
  const transaction = (await database()).transaction(["workspaces", "files"]);
  const [record, files] = await Promise.all([
    transaction.objectStore("workspaces").get(id),
    transaction.objectStore("files").get(id),
  ]);
  if (record === undefined) return undefined;
  const workspace = fromData(record?.workspace);
  if (!v.is(FILES, files)) throw new WorkspaceError({ kind: "damaged", detail: "Its files are missing." });
  return { revision: entryOf(id, record).revision, workspace: { ...workspace, files } };
}

/** Chromium may go on counting the bytes of a write that it refused, until another commits. A delete needs no room. */
export async function recountUsedSpace(): Promise<void> {
  await (await database()).delete("views", "");
}

export class ConflictError extends Error {}

/**
 * Writes a workspace, or with none removes it, unless what is stored is no longer what `base` was read from.
 * Returns the new revision.
 */
export async function replaceStored(
  id: string,
  base: { revision: string | undefined; files?: readonly DataFile[] },
  workspace: Omit<Workspace, "view"> | undefined,
): Promise<string | undefined> {
  const transaction = (await database()).transaction(["workspaces", "files", "views"], "readwrite");
  const [records, files] = [transaction.objectStore("workspaces"), transaction.objectStore("files")];
  async function write(): Promise<string | undefined> {
    const record = await records.get(id);
    if (record !== undefined && entryOf(id, record).revision !== base.revision) throw new ConflictError();
    if (!workspace) {
      await Promise.all([records.delete(id), files.delete(id), transaction.objectStore("views").delete(id)]);
      return undefined;
    }
    const revision = randomId();
    if (record === undefined || workspace.files !== base.files) await files.put(workspace.files, id);
    await records.put({ revision, workspace: toData({ ...workspace, files: [], view: {} }) }, id);
    return revision;
  }
  const [revision] = await Promise.all([write(), transaction.done]);
  return revision;
}
