import { fromUint8Array, toUint8Array } from "js-base64";
import { workspaceMessages } from "../messages/en/workspace.ts";
import { fromFile, toData } from "./format.ts";
import { tooLargeError, WorkspaceError } from "./workspace-error.ts";
import { sizeOf, type Workspace } from "./workspace.ts";

/** The largest JSON that a link may unpack to. */
const MOST_UNPACKED_BYTES = 8 * 2 ** 20;
/** Browsers accept longer links, but few other programs do. */
const LONGEST_LINK = 200_000;
/** Beyond this, some mail and chat programs cut a link short. */
export const LONGEST_SAFE_LINK = 8000;
/** Gzip unpacks to at most a thousand times its size, so a slice of this size cannot go far past the limit. */
const SLICE_BYTES = 4096;

export const PANES = ["timeline", "why", "output", "code", "input", "graph"] as const;
export type Pane = (typeof PANES)[number];

export interface Embedding {
  panes: readonly Pane[];
  isLocked: boolean;
}

/** The part of a link after the `#`. */
export interface Fragment {
  packed: string;
  embedding?: Embedding;
}

export function formatFragment({ packed, embedding }: Fragment): string {
  const embed = embedding ? `embed=${embedding.panes.join()}${embedding.isLocked ? "&locked" : ""}&` : "";
  return `#${embed}workspace=${packed}`;
}

/**
 * Parses a URL's fragment, or returns undefined if it holds no workspace. Panes that this release does not have are
 * ignored.
 */
export function parseFragment(hash: string): Fragment | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const [packed, named] = [fields.get("workspace"), fields.get("embed")?.split(",")];
  if (packed === null) return undefined;
  const panes = PANES.filter((pane) => named?.includes(pane));
  return { packed, embedding: named && { panes: panes.length > 0 ? panes : PANES, isLocked: fields.has("locked") } };
}

/** Packs a workspace for a link, or returns undefined if it is too large. */
export async function pack(workspace: Workspace): Promise<string | undefined> {
  if (sizeOf(workspace.files) > MOST_UNPACKED_BYTES) return undefined;
  const json = new Blob([JSON.stringify(toData(workspace))]);
  if (json.size > MOST_UNPACKED_BYTES) return undefined;
  const gzipped = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const packed = fromUint8Array(new Uint8Array(gzipped), true);
  return packed.length <= LONGEST_LINK ? packed : undefined;
}

export async function unpack(packed: string): Promise<Workspace> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((size += chunk.length) > MOST_UNPACKED_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  let json: ArrayBuffer;
  try {
    const unzipped = inSlices(toUint8Array(packed)).pipeThrough(new DecompressionStream("gzip"));
    json = await new Response(unzipped.pipeThrough(limit)).arrayBuffer();
  } catch {
    throw size > MOST_UNPACKED_BYTES
      ? tooLargeError(MOST_UNPACKED_BYTES)
      : new WorkspaceError(workspaceMessages.cutShort());
  }
  return fromFile(new Uint8Array(json));
}

function inSlices(bytes: Uint8Array): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull: (output) =>
      start < bytes.length ? output.enqueue(bytes.slice(start, (start += SLICE_BYTES))) : output.close(),
  });
}
