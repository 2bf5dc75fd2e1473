import { Check, Ellipsis, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { LANGUAGES } from "../../languages/languages.ts";
import { pickFiles, pickFolder } from "../components/FilePicker.tsx";
import { IconButton } from "../components/IconButton.tsx";
import { Menu } from "../components/Menu.tsx";
import { startEditingSteps } from "../course/teaching.ts";
import {
  type ExampleId,
  EXAMPLES,
  GALLERY_IDS,
  GALLERY_LANGUAGES,
  JAVA_EXAMPLE_IDS,
  SQL_EXAMPLE_IDS,
} from "../examples/examples.ts";
import { text } from "../messages/text.ts";
import { usePageData } from "../page/hooks.ts";
import { actions, downloadWorkspace, usePage, workspaces } from "../page/page.ts";
import { isBuiltIn, isEdited, titleOf } from "../store/document.ts";
import { currentDocument, documentWithId, isUnsaved, ownWorkspaces, saveErrorOf } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";

const words = text.work;
const ICONS = { saved: Check, saving: LoaderCircle, refused: TriangleAlert };

export function WorkspaceBar(): ReactElement {
  const isOwn = usePage((state) => !isBuiltIn(currentDocument(state)));
  const language = usePage((state) => currentDocument(state).language);
  return (
    <div className="workspace-bar">
      <Picker />
      <Menu
        items={[
          [words.create, () => void workspaces.create(language)],
          [words.open, pickFiles],
          [words.openFolder, pickFolder],
          [words.duplicate, () => workspaces.duplicate()],
          [words.rename, isOwn ? () => actions.showDialog("rename") : undefined],
          [text.course.addNotes, startEditingSteps],
          [words.download, downloadWorkspace],
          [words.remove, isOwn ? () => actions.showDialog("delete") : undefined],
        ]}
      >
        <IconButton icon={Ellipsis} label={words.menu} />
      </Menu>
      <SaveStatus />
    </div>
  );
}

interface Option {
  id: string;
  title: string;
}

function optionGroups(state: PageState): [label: string, options: Option[]][] {
  const { storage } = state;
  const current = currentDocument(state);
  function optionOf(example: ExampleId): Option {
    const document = documentWithId(state, example);
    const isChanged = (document && isEdited(document)) || storage.entries.some(({ id }) => id === example);
    return { id: example, title: isChanged ? text.header.edited(text.examples[example]) : text.examples[example] };
  }
  return [
    [text.header.own, ownWorkspaces(state)],
    [text.course.title, current.lesson ? [{ id: current.id, title: titleOf(current) }] : []],
    [text.header.examples, EXAMPLES.map(({ id }) => optionOf(id))],
    [text.header.sqlExamples, SQL_EXAMPLE_IDS.map(optionOf)],
    [text.header.javaExamples, JAVA_EXAMPLE_IDS.map(optionOf)],
    ...GALLERY_LANGUAGES.map((language): [string, Option[]] => [
      `${text.course.gallery} · ${LANGUAGES[language].name}`,
      GALLERY_IDS[language].map(optionOf),
    ]),
  ];
}

function Picker(): ReactElement {
  const currentId = usePage((state) => state.documents.currentId);
  const groups = usePageData(optionGroups);
  return (
    <select
      className="document-picker"
      aria-label={text.header.pipeline}
      value={currentId}
      onChange={({ target }) => void workspaces.open(target.value)}
    >
      {groups
        .filter(([, options]) => options.length > 0)
        .map(([label, options]) => (
          <optgroup key={label} label={label}>
            {options.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </optgroup>
        ))}
    </select>
  );
}

function SaveStatus(): ReactElement {
  const isOwn = usePage((state) => !isBuiltIn(currentDocument(state)));
  const state = usePage((page) => {
    const current = currentDocument(page);
    if (isUnsaved(page, current)) return saveErrorOf(page, current) ? "refused" : "saving";
    return page.storage.baselines.get(current.id)!.revision === undefined ? undefined : "saved";
  });
  if (!state && isOwn) {
    return (
      <button className="button" title={words.keepHint} onClick={() => actions.editDocument({})}>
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
