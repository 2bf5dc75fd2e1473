import { Check, Ellipsis, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { textFile } from "../../workspace/workspace.ts";
import { startEditingSteps } from "../course/teaching.ts";
import { GALLERY } from "../examples/gallery.ts";
import { text } from "../messages/text.ts";
import { pickFiles } from "../shell/FilePicker.tsx";
import { IconButton } from "../shell/IconButton.tsx";
import { Menu } from "../shell/Menu.tsx";
import { change } from "../state/documents.ts";
import { currentDocument, isBuiltIn, isEdited, showDialog, titleOf, usePage } from "../state/store.ts";
import { BLANK_CODE, BLANK_ROWS } from "./blank.ts";
import { isUnsaved, ownWorkspaces, useShelf } from "./shelf.ts";
import { addWorkspace, downloadWorkspace, duplicateWorkspace, openWorkspace } from "./workspaces.ts";

const words = text.work;
const ICONS = { saved: Check, saving: LoaderCircle, refused: TriangleAlert };

const isInGallery = ({ id }: { id: string }): boolean => GALLERY.some((example) => example.id === id);

export function WorkspaceBar(): ReactElement {
  const isOwn = usePage((state) => !isBuiltIn(currentDocument(state)));
  return (
    <div className="workspace-bar">
      <Picker />
      <Menu
        items={[
          [words.create, () => addWorkspace({ code: BLANK_CODE, files: [textFile("rows.csv", BLANK_ROWS)] })],
          [words.open, pickFiles],
          [words.duplicate, duplicateWorkspace],
          [words.rename, isOwn ? () => showDialog("rename") : undefined],
          [text.course.teacher.make, startEditingSteps],
          [words.download, downloadWorkspace],
          [words.remove, isOwn ? () => showDialog("delete") : undefined],
        ]}
      >
        <IconButton icon={Ellipsis} label={words.menu} />
      </Menu>
      <SaveStatus />
    </div>
  );
}

function Picker(): ReactElement {
  const documents = usePage((state) => state.documents);
  const current = usePage(currentDocument);
  const entries = useShelf((shelf) => shelf.entries);
  const own = ownWorkspaces(documents, entries);
  const examples = documents
    .filter(({ example }) => example)
    .map((document) => {
      const isChanged = isEdited(document) || entries.some(({ id }) => id === document.id);
      return { id: document.id, title: isChanged ? text.header.edited(titleOf(document)) : titleOf(document) };
    });
  const group = (label: string, options: typeof own): ReactElement => (
    <optgroup label={label}>
      {options.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </optgroup>
  );
  return (
    <select
      className="document-picker"
      aria-label={text.header.pipeline}
      value={current.id}
      onChange={({ target }) => void openWorkspace(target.value)}
    >
      {own.length > 0 && group(text.header.own, own)}
      {current.lesson && group(text.course.title, [{ id: current.id, title: titleOf(current) }])}
      {group(
        text.header.examples,
        examples.filter((example) => !isInGallery(example)),
      )}
      {group(text.course.gallery, examples.filter(isInGallery))}
    </select>
  );
}

function SaveStatus(): ReactElement {
  const document = usePage(currentDocument);
  const state = useShelf((shelf) => {
    if (isUnsaved(document, shelf)) return shelf.refused.has(document) ? "refused" : "saving";
    return shelf.baselines.get(document.id)!.revision === undefined ? undefined : "saved";
  });
  if (!state && !isBuiltIn(document)) {
    return (
      <button className="button" title={words.keepHint} onClick={() => change(() => ({}))}>
        {words.keep}
      </button>
    );
  }
  if (!state) return <span className="save-status" />;
  const Icon = ICONS[state];
  return (
    <span className="save-status" data-state={state} role="img" aria-label={words[state]} title={words[state]}>
      <Icon size={15} aria-hidden />
    </span>
  );
}
