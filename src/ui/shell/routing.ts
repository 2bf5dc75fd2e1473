import { formatPlace, formatStep, parseCourseLink, parsePlace, parseStep } from "../../lessons/places.ts";
import { formatFragment, type Fragment, parseFragment, unpack } from "../../workspace/link.ts";
import { choosePath, goToStep, placeIn, useCourse } from "../course/course-state.ts";
import { openLesson } from "../course/open-lesson.ts";
import { isLazyExample } from "../examples/examples.ts";
import { text } from "../messages/text.ts";
import { actions, autosave, store, workspaces } from "../page/page.ts";
import { sharedStorage, tabStorage } from "../platform/web-storage.ts";
import { isBuiltIn } from "../store/document.ts";
import { demoKey, isExerciseId, lessonNamedBy } from "../store/lesson-ids.ts";
import { currentDocument, isEmbedded } from "../store/selectors.ts";

/** A database can hang, as when an older tab blocks it. The page then starts without waiting for it. */
const DATABASE_PATIENCE_MILLIS = 3000;

/** The state of an entry in the browser's history. It outlasts a reload. */
interface HistoryEntry {
  id: string;
  /** Undefined for a document that is no lesson. */
  step: number | undefined;
}

/** The packed link that each document was opened from, by the document's id. */
const links = new Map<string, string>();
/** How many addresses are being opened. The history is left alone until they are all open. */
let navigations = 0;

/** Opens what the address holds, or else what was open last. False if there is nothing to show. */
export async function openFirst(): Promise<boolean> {
  let isStarting = true;
  let isReturning = false;
  function onNavigation(open: () => Promise<boolean>): void {
    // What is still being opened would replace what the new address holds.
    if (isStarting || parseFragment(location.hash)?.embedding || isEmbedded(store.getState())) location.reload();
    else void navigate(open);
  }
  // This comes before `hashchange`, and has a state only when Back or Forward returns to one of the page's entries.
  addEventListener("popstate", ({ state }) => {
    isReturning = state !== null;
    if (isReturning) onNavigation(() => returnTo(state as HistoryEntry));
  });
  addEventListener("hashchange", () => isReturning || onNavigation(openAddress));

  const fragment = parseFragment(location.hash);
  actions.setEmbedding(fragment?.embedding);
  // An embed shares its history with the page around it, so it adds nothing to that.
  const hasOpened = await (fragment?.embedding ? openLink(fragment) : openAddressOrLast());
  isStarting = false;
  return hasOpened;
}

async function openAddressOrLast(): Promise<boolean> {
  const reloaded = location.hash ? null : (history.state as HistoryEntry | null);
  const lastOpen = tabStorage.get("open") ?? sharedStorage.get("open") ?? "";
  store.subscribe(({ documents, storage }, previous) => {
    const hasMoved = documents.currentId !== previous.documents.currentId;
    const mayBeStored = storage.baselines !== previous.storage.baselines && parseFragment(location.hash);
    if (hasMoved || mayBeStored) followPage();
  });
  useCourse.subscribe((course, previous) => course.places !== previous.places && followPage());
  await Promise.race([autosave.start(), new Promise((resolve) => setTimeout(resolve, DATABASE_PATIENCE_MILLIS))]);
  await navigate(async () => {
    if (await openAddress()) return true;
    // Why the address could not be opened is still worth saying when the last workspace opens in its place.
    const { notice } = store.getState().shell;
    if (!reloaded || !(await openEntry(reloaded))) await openLast(lastOpen);
    if (notice) actions.showNotice(notice);
    return false;
  });
  return true;
}

/** An address that opened nothing stays, so that a reload tries it again. */
async function navigate(open: () => Promise<boolean>): Promise<void> {
  const before = store.getState().documents.currentId;
  navigations++;
  const hasOpened = await open().finally(() => navigations--);
  if (navigations > 0) return;
  if (hasOpened || store.getState().documents.currentId !== before) writeHistory("replaceState");
  else history.replaceState(currentEntry(), "");
}

async function openLast(id: string): Promise<void> {
  const lesson = lessonNamedBy(id);
  if (lesson && (await openLesson({ lesson, step: isExerciseId(id) ? "exercise" : 0 }))) return;
  await workspaces.open(!lesson && isKnown(id) ? id : store.getState().documents.currentId);
}

function isKnown(id: string): boolean {
  const { documents, storage } = store.getState();
  return documents.open.has(id) || isLazyExample(id) || storage.entries.some((entry) => entry.id === id);
}

async function openAddress(): Promise<boolean> {
  const { hash } = location;
  const [fragment, place, list] = [parseFragment(hash), parsePlace(hash), parseCourseLink(hash)];
  if (list?.path) choosePath(list.path);
  if (list) actions.showDialog("course");
  else if (place) closeCourseDialog();
  return fragment ? openLink(fragment) : place !== undefined && openLesson(place);
}

function closeCourseDialog(): void {
  if (store.getState().shell.dialog === "course") actions.showDialog(undefined);
}

async function openLink({ packed, embedding }: Fragment): Promise<boolean> {
  const step = parseStep(location.hash);
  let hasOpened = false;
  await workspaces.whileOpening(text.share.theLink, async () => {
    const workspace = await unpack(packed);
    // A lesson's steps share the place of the explanations.
    workspaces.add(embedding?.panes.includes("why") === false ? { ...workspace, steps: undefined } : workspace, true);
    const document = currentDocument(store.getState());
    links.set(document.id, packed);
    goToStep(document, step);
    hasOpened = true;
  });
  return hasOpened;
}

async function returnTo(entry: HistoryEntry): Promise<boolean> {
  const [place, packed] = [parsePlace(location.hash), parseFragment(location.hash)?.packed];
  closeCourseDialog();
  if (place) return openLesson(place, "move");
  // After a reload, the document of a link has another id than the entries from before it.
  const id = isKnown(entry.id) ? entry.id : [...links].findLast(([, link]) => link === packed)?.[0];
  const hasOpened = id !== undefined && (await openEntry({ ...entry, id }));
  return hasOpened && !parseCourseLink(location.hash) ? true : openAddress();
}

async function openEntry({ id, step }: HistoryEntry): Promise<boolean> {
  if (!isKnown(id) || isExerciseId(id)) return false;
  goToStep({ id }, step ?? 0);
  await workspaces.open(id);
  return store.getState().documents.currentId === id;
}

function currentEntry(): HistoryEntry {
  const document = currentDocument(store.getState());
  const { id, steps, lesson } = document;
  return { id, step: steps ? placeIn(document) : lesson?.steps.length };
}

/** A move into, within or out of a lesson is one that Back undoes. An author's moves between steps are not. */
function followPage(): void {
  if (navigations > 0) return;
  const [last, now] = [history.state as HistoryEntry | null, currentEntry()];
  const hasMoved = last !== null && (last.id !== now.id || last.step !== now.step);
  const isInLesson = (last?.step ?? now.step) !== undefined && useCourse.getState().editing !== now.id;
  writeHistory(hasMoved && isInLesson ? "pushState" : "replaceState");
}

/** Makes a reload come back here: by the link while the document is as that gave it, and otherwise by its id. */
function writeHistory(method: "pushState" | "replaceState"): void {
  const state = store.getState();
  const document = currentDocument(state);
  const { id, lesson, steps } = document;
  const entry = currentEntry();
  const baseline = state.storage.baselines.get(id);
  const isVisiting = !isBuiltIn(document) && baseline !== undefined && baseline.revision === undefined;
  const packed = isVisiting ? links.get(id) : undefined;
  let hash = "";
  if (lesson) hash = formatPlace({ lesson: lesson.id, step: steps ? entry.step! : "exercise" });
  else if (packed) hash = formatFragment({ packed }) + formatStep(entry.step ?? 0);
  if (!isVisiting)
    for (const storage of [tabStorage, sharedStorage]) storage.set("open", lesson && steps ? demoKey(lesson.id) : id);
  history[method](entry, "", location.pathname + location.search + hash);
  // Each step scrolls to what it speaks of, which the browser's remembered position would undo.
  history.scrollRestoration = entry.step === undefined ? "auto" : "manual";
}
