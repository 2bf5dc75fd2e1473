import { text } from "../messages/text.ts";
import { showDocument } from "../state/documents.ts";
import { viewOf, views } from "../state/saved-view.ts";
import {
  currentDocument,
  isBuiltIn,
  isEdited,
  newDocument,
  type PipelineDocument,
  titleOf,
  usePage,
} from "../state/store.ts";
import { forgetSteps, withDocument } from "../state/undo.ts";
import {
  ConflictError,
  listEntries,
  listViews,
  randomId,
  readStored,
  recountUsedSpace,
  replaceStored,
  writeView,
} from "./database.ts";
import { freeName, isUnsaved, setBaseline, useShelf } from "./shelf.ts";

/** Tells other tabs that the store has changed. */
const tabs = new BroadcastChannel("tidemark");
let queue: Promise<unknown> = Promise.resolve();

/** Reads and writes take turns, so that each starts from the baseline that the one before left. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

const openDocument = (id: string): PipelineDocument | undefined =>
  usePage.getState().documents.find((document) => document.id === id);

/** Reads what is stored, and from then on writes each change at once. A store that fails shows at the first write. */
export async function keepSaving(): Promise<void> {
  usePage.subscribe((state, previous) => {
    if (state.documents !== previous.documents) void inTurn(saveAll);
    const parts = ["playhead", "isPlaying", "sweptFrom", "operator", "timeDisplay", "picture"] as const;
    const isAtRest = !state.isPlaying && state.sweptFrom === undefined;
    const view = isAtRest && parts.some((part) => state[part] !== previous[part]) && viewOf(state);
    if (!view || JSON.stringify(view) === JSON.stringify(views.get(state.documentId))) return;
    views.set(state.documentId, view);
    saveView(currentDocument(state));
  });
  addEventListener("beforeunload", (event) => {
    if (usePage.getState().documents.some((document) => isUnsaved(document))) event.preventDefault();
  });
  tabs.addEventListener("message", () => void inTurn(followOtherTabs).catch(() => {}));
  await inTurn(async () => {
    useShelf.setState({ entries: await listEntries() });
    for (const [id, view] of await listViews()) if (!views.has(id)) views.set(id, view);
  }).catch(() => {});
}

/** A lost playhead is not worth a warning. */
function saveView({ id, example, steps }: PipelineDocument): void {
  // A lesson's steps set its view.
  if (steps) return;
  const isKept = example ?? useShelf.getState().baselines.get(id)?.revision;
  if (isKept && views.has(id)) writeView(id, views.get(id)!).catch(() => {});
}

async function saveAll(): Promise<void> {
  for (const { id } of usePage.getState().documents) {
    const document = openDocument(id);
    if (document && isUnsaved(document) && !useShelf.getState().refused.has(document)) await save(document);
  }
}

async function save(document: PipelineDocument): Promise<void> {
  const { id } = document;
  const baseline = useShelf.getState().baselines.get(id);
  const base = { revision: baseline?.revision, files: baseline?.document.files };
  const named = { ...document, name: titleOf(document) };
  const workspace = !isBuiltIn(document) ? named : isEdited(document) ? { ...named, steps: undefined } : undefined;
  let refusal: "full" | "unavailable" | undefined;
  try {
    if (useShelf.getState().refused.size > 0) await recountUsedSpace();
    setBaseline(document, await replaceStored(id, base, workspace));
    if (base.revision === undefined) saveView(document);
    tabs.postMessage(null);
  } catch (error) {
    if (error instanceof ConflictError) fork(openDocument(id)!, baseline!.document);
    else refusal = (error as Error).name === "QuotaExceededError" ? "full" : "unavailable";
  }
  const others = [...useShelf.getState().refused].filter(([each]) => each.id !== id);
  useShelf.setState({ refused: new Map(refusal ? [...others, [document, refusal]] : others) });
}

/** Two tabs changed one workspace. Neither change is lost: this tab's goes on as a copy. */
function fork(changed: PipelineDocument, unchanged: PipelineDocument): void {
  const name = freeName(text.work.copyOf(titleOf(changed)));
  const copy = newDocument(randomId(), { ...changed, name });
  const isShown = usePage.getState().documentId === changed.id;
  if (isShown) showDocument(copy);
  else usePage.setState({ documents: withDocument(copy) });
  usePage.setState({ documents: withDocument(unchanged), notice: text.work.forked(titleOf(changed), name) });
  forgetSteps(changed.id);
}

async function followOtherTabs(): Promise<void> {
  useShelf.setState({ entries: await listEntries() });
  await refresh(usePage.getState().documentId);
}

/** The open document with this id, if the store has nothing newer. */
export function upToDate(id: string): PipelineDocument | undefined {
  const { entries, baselines } = useShelf.getState();
  const document = openDocument(id);
  const isCurrent = entries.find((entry) => entry.id === id)?.revision === baselines.get(id)?.revision;
  return document && (isCurrent || isUnsaved(document)) ? document : undefined;
}

/** Undefined if there is no such workspace. */
export function load(id: string): Promise<PipelineDocument | undefined> {
  return inTurn(() => refresh(id));
}

async function refresh(id: string): Promise<PipelineDocument | undefined> {
  if (upToDate(id)) return openDocument(id);
  const stored = await readStored(id);
  const open = openDocument(id);
  if (open ? isUnsaved(open) : !stored) return open;
  // One that another tab has deleted stays open here, and is stored again if it is changed.
  const builtIn = open && isBuiltIn(open) ? open : undefined;
  const { name, steps, code, files, sockets, settings } = stored?.workspace ?? { ...open!, ...builtIn?.original };
  const contents = { code, files, sockets, settings, ...(!builtIn && { name, steps }) };
  const document = open ? { ...open, ...contents } : newDocument(id, contents);
  setBaseline(document, stored?.revision);
  usePage.setState({ documents: withDocument(document) });
  forgetSteps(id);
  return document;
}

/** The document must not be the one in view. */
export function erase(id: string): Promise<void> {
  return inTurn(async () => {
    const { entries } = useShelf.getState();
    const entry = entries.find((each) => each.id === id);
    if (entry) await replaceStored(id, entry, undefined);
    usePage.setState(({ documents }) => ({ documents: documents.filter((document) => document.id !== id) }));
    forgetSteps(id);
    // There may be room for those now.
    useShelf.setState(({ baselines }) => ({
      entries: entries.filter((each) => each !== entry),
      baselines: new Map([...baselines].filter(([each]) => each !== id)),
      refused: new Map(),
    }));
    tabs.postMessage(null);
  });
}
