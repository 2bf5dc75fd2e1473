import { formatPlace, parsePlace, placeOfDocument } from "../../lessons/places.ts";
import { type Fragment, parseFragment, unpack } from "../../workspace/link.ts";
import { useCourse } from "../course/course-state.ts";
import { openLesson } from "../course/open-lesson.ts";
import { isLazyExample } from "../examples/examples.ts";
import { text } from "../messages/text.ts";
import { actions, autosave, store, workspaces } from "../page/page.ts";
import { sharedStorage, tabStorage } from "../platform/web-storage.ts";
import { isBuiltIn } from "../store/document.ts";
import { currentDocument, isEmbedded } from "../store/selectors.ts";

/** A database can hang, as when an older tab blocks it. The page then starts without waiting for it. */
const DATABASE_PATIENCE_MILLIS = 3000;

/** The document that the address stands for. */
let linked: string | undefined;

/** Opens what the address holds, or else what was open last. False if there is nothing to show. */
export async function openFirst(): Promise<boolean> {
  let isStarting = true;
  addEventListener("hashchange", () => {
    // What is still being opened would replace what the new address holds.
    if (isStarting || parseFragment(location.hash)?.embedding || isEmbedded(store.getState())) location.reload();
    else void openAddress();
  });
  const hasOpened = await openAddressOrLast();
  isStarting = false;
  return hasOpened;
}

async function openAddressOrLast(): Promise<boolean> {
  const fragment = parseFragment(location.hash);
  actions.setEmbedding(fragment?.embedding);
  if (fragment?.embedding) return openLink(fragment);

  const lastOpen = tabStorage.get("open") ?? sharedStorage.get("open") ?? "";
  store.subscribe(({ documents, storage }, previous) => {
    const hasMoved = documents.currentId !== previous.documents.currentId;
    if (hasMoved || (linked && storage.baselines !== previous.storage.baselines)) rememberPlace();
  });
  useCourse.subscribe((course, previous) => course.places !== previous.places && rememberPlace());
  await Promise.race([autosave.start(), new Promise((resolve) => setTimeout(resolve, DATABASE_PATIENCE_MILLIS))]);
  if (await openAddress()) return true;
  // Why the address could not be opened is still worth saying when the last workspace opens in its place.
  const { notice } = store.getState().shell;
  await openLast(lastOpen);
  if (notice) actions.showNotice(notice);
  return true;
}

async function openLast(id: string): Promise<void> {
  const lesson = placeOfDocument(id);
  if (lesson && (await openLesson(lesson))) return;
  const { documents, storage } = store.getState();
  const isStored = storage.entries.some((entry) => entry.id === id);
  const isKnown = !lesson && (documents.open.has(id) || isLazyExample(id) || isStored);
  await workspaces.open(isKnown ? id : documents.currentId);
}

async function openAddress(): Promise<boolean> {
  const [fragment, place] = [parseFragment(location.hash), parsePlace(location.hash)];
  if (location.hash === "#course") actions.showDialog("course");
  return fragment ? openLink(fragment) : place !== undefined && openLesson(place);
}

async function openLink({ packed, embedding }: Fragment): Promise<boolean> {
  linked = undefined;
  await workspaces.whileOpening(text.share.theLink, async () => {
    const workspace = await unpack(packed);
    // A lesson's steps share the place of the explanations.
    workspaces.add(embedding?.panes.includes("why") === false ? { ...workspace, steps: undefined } : workspace, true);
    linked = store.getState().documents.currentId;
  });
  return linked !== undefined;
}

/** So that a reload comes back here: by the link while that is what is shown, and otherwise by the id. */
function rememberPlace(): void {
  const state = store.getState();
  const document = currentDocument(state);
  const baseline = state.storage.baselines.get(document.id);
  if (!isBuiltIn(document) && baseline && baseline.revision === undefined) return;
  for (const storage of [tabStorage, sharedStorage]) storage.set("open", document.id);
  const place = placeOfDocument(document.id, useCourse.getState().places[document.id]);
  history.replaceState(null, "", location.pathname + location.search + (place ? formatPlace(place) : ""));
  linked = undefined;
}
