import { type Fragment, parseFragment, unpack } from "../../workspace/link.ts";
import { text } from "../messages/text.ts";
import { currentDocument, usePage } from "../state/store.ts";
import { keepSaving } from "./autosave.ts";
import { readNote, writeNote } from "./notes.ts";
import { useShelf } from "./shelf.ts";
import { addWorkspace, opening, openWorkspace } from "./workspaces.ts";

/** A store can hang, as when an older tab blocks it. The page then starts without waiting for it. */
const STORE_PATIENCE_MILLIS = 3000;

/** The document that the address stands for. */
let linked: string | undefined;

/** Opens what the address holds, or else what was open last. False if there is nothing to show. */
export async function openFirst(): Promise<boolean> {
  const fragment = parseFragment(location.hash);
  usePage.setState({ embedding: fragment?.embedding });
  addEventListener("hashchange", followAddress);
  if (fragment?.embedding) return openLink(fragment);

  const lastOpen = readNote("sessionStorage", "open") ?? readNote("localStorage", "open");
  usePage.subscribe((state, previous) => state.documentId !== previous.documentId && notePlace());
  useShelf.subscribe((shelf, previous) => shelf.baselines !== previous.baselines && linked && notePlace());
  await Promise.race([keepSaving(), new Promise((resolve) => setTimeout(resolve, STORE_PATIENCE_MILLIS))]);
  if (fragment && (await openLink(fragment))) return true;
  const { entries } = useShelf.getState();
  const known = [...entries, ...usePage.getState().documents].find(({ id }) => id === lastOpen);
  await openWorkspace(known?.id ?? usePage.getState().documentId);
  return true;
}

function followAddress(): void {
  const fragment = parseFragment(location.hash);
  if (fragment?.embedding || usePage.getState().embedding) location.reload();
  else if (fragment) void openLink(fragment);
}

async function openLink({ packed }: Fragment): Promise<boolean> {
  linked = undefined;
  await opening(text.share.theLink, async () => {
    addWorkspace(await unpack(packed), true);
    linked = usePage.getState().documentId;
  });
  return linked !== undefined;
}

/** So that a reload comes back here: by the link while that is what is shown, and otherwise by the id. */
function notePlace(): void {
  const { id, example } = currentDocument(usePage.getState());
  const baseline = useShelf.getState().baselines.get(id);
  if (!example && baseline && baseline.revision === undefined) return;
  for (const place of ["sessionStorage", "localStorage"] as const) writeNote(place, "open", id);
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  linked = undefined;
}
