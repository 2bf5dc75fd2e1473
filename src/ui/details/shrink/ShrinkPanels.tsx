import { X } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import type { NeutralExample } from "../../../runner/shrink/neutralize.ts";
import type { SmallExample } from "../../../runner/shrink/shrink.ts";
import { Dialog } from "../../components/Dialog.tsx";
import { IconButton } from "../../components/IconButton.tsx";
import { localizeMessage } from "../../messages/localize.ts";
import { shrinkWords as words } from "../../messages/shrink-words.ts";
import { text } from "../../messages/text.ts";
import { actions, usePage } from "../../page/page.ts";
import { hasSameContents } from "../../store/document.ts";
import { currentDocument } from "../../store/selectors.ts";
import { type ShrinkState, useShrinkState } from "./shrink-state.ts";
import { makeNeutral } from "./shrinking.ts";
import "./shrink.css";

const { setState } = useShrinkState;

const sentencesOf = ({ summary, notes }: SmallExample): string =>
  [summary, ...notes].map(localizeMessage).join(text.explain.marks.betweenSentences);

export function ShrinkPanels(): ReactElement {
  const { task, example, neutral, showsRemains } = useShrinkState();
  const document = usePage(currentDocument);
  // The checks on an example apply only to the contents that were run.
  const shown = [neutral, example].find((each) => each && hasSameContents(each.run.contents, document));
  const isNeutral = neutral !== undefined && shown === neutral;
  // The button that had the focus has gone with its workspace.
  const notice = useRef<HTMLDivElement>(null);
  const hasFocused = useRef<SmallExample>(undefined);
  useEffect(() => {
    if (!notice.current || hasFocused.current === example) return;
    hasFocused.current = example;
    notice.current.focus();
  });
  return (
    <>
      {shown && (
        <div ref={notice} className="notice offer shrink-notice" role="status" tabIndex={-1}>
          {sentencesOf(shown)}
          <button
            className="link"
            onClick={() => (isNeutral ? setState({ showsRemains: true }) : void makeNeutral(shown))}
          >
            {isNeutral ? words.showRemains : words.neutralize}
          </button>
          <IconButton icon={X} label={text.files.dismiss} onClick={() => setState({}, true)} />
        </div>
      )}
      {task && <TaskDialog task={task} />}
      {isNeutral && showsRemains && <RemainsDialog neutral={neutral} />}
    </>
  );
}

function TaskDialog({
  task: { kind, progress, problem, cancel },
}: {
  task: NonNullable<ShrinkState["task"]>;
}): ReactElement {
  const title = words.titles[kind];
  if (problem !== undefined)
    return (
      <Dialog title={words.failed} onClose={cancel}>
        <p role="alert">{problem}</p>
      </Dialog>
    );
  return (
    <Dialog title={title} onClose={cancel} actions={<></>}>
      <progress className="shrink-progress" aria-label={title} />
      <p>{progress ? words.progress[kind](progress.rows, progress.runs) : words.starting}</p>
    </Dialog>
  );
}

function RemainsDialog({ neutral }: { neutral: NeutralExample }): ReactElement {
  const close = (): void => setState({ showsRemains: false });
  function share(): void {
    close();
    actions.showDialog("share");
  }
  return (
    <Dialog title={words.remainsTitle} size="medium" onClose={close}>
      <p>{sentencesOf(neutral)}</p>
      <p>{words.remains}</p>
      <ul className="shrink-remains">
        {neutral.remains.map((each) => (
          <li key={each.code}>{localizeMessage(each)}</li>
        ))}
      </ul>
      <div className="inline">
        <button type="button" className="button primary" onClick={share}>
          {words.share}
        </button>
        <button type="button" className="button" onClick={close}>
          {words.look}
        </button>
      </div>
    </Dialog>
  );
}
