import { type ReactElement, useId, useState } from "react";
import { MOST_TABS } from "../../languages/code-files.ts";
import { type Embedding, LONGEST_SAFE_LINK, PANES } from "../../workspace/link.ts";
import { Dialog } from "../components/Dialog.tsx";
import { codeFileWords } from "../messages/code-file-words.ts";
import { text } from "../messages/text.ts";
import { downloadWorkspace, usePage } from "../page/page.ts";
import { titleOf } from "../store/document.ts";
import { currentCodeFiles, currentDocument } from "../store/selectors.ts";
import { type Link, useLink } from "./use-link.ts";

const words = text.share;
const FRAME_HEIGHT = 560;

export function ShareDialog(): ReactElement {
  const link = useLink();
  const { files, otherCode } = usePage(currentDocument);
  const href = link?.href;
  const isLong = link && (href?.length ?? Infinity) > LONGEST_SAFE_LINK;
  const isProject = usePage((state) => currentCodeFiles(state).length > MOST_TABS);
  return (
    <Dialog title={words.title} size="medium" isBusy={!link}>
      {href && <Copyable label={words.link} action={words.copyLink} value={href} />}
      {href && <p>{words.holds([...otherCode, ...files].map(({ name }) => name))}</p>}
      {href && href.length > LONGEST_SAFE_LINK && <p className="caution">{words.long(href.length)}</p>}
      {link && !href && <p className="caution">{words.tooLong}</p>}
      {isLong && isProject && <p>{codeFileWords.shorterLink}</p>}
      {link && (
        <div className="inline">
          <button type="button" className={`button ${href ? "" : "primary"}`} onClick={downloadWorkspace}>
            {text.work.download}
          </button>
          <span className="muted">{words.aboutFile}</span>
        </div>
      )}
      {href && <Embed link={link} />}
    </Dialog>
  );
}

function Embed({ link }: { link: Link }): ReactElement {
  const title = usePage((state) => titleOf(currentDocument(state)));
  const [embedding, setEmbedding] = useState<Embedding>({ panes: ["timeline", "why"], isLocked: true });
  const { panes, isLocked } = embedding;
  const heading = useId();
  return (
    <>
      <h3 id={heading}>{words.embed}</h3>
      <div className="inline" role="group" aria-labelledby={heading}>
        {PANES.map((pane) => (
          <label key={pane} className="check">
            <input
              type="checkbox"
              checked={panes.includes(pane)}
              disabled={panes.join() === pane}
              onChange={() =>
                setEmbedding({ isLocked, panes: PANES.filter((each) => panes.includes(each) !== (each === pane)) })
              }
            />
            {words.panes[pane]}
          </label>
        ))}
        <label className="check">
          <input type="checkbox" checked={isLocked} onChange={() => setEmbedding({ panes, isLocked: !isLocked })} />
          {words.lock}
        </label>
      </div>
      <Copyable label={words.snippet} action={words.copySnippet} value={snippet(link.embedded(embedding), title)} />
    </>
  );
}

function snippet(src: string, title: string): string {
  const style = "border: 1px solid #ccc; border-radius: 8px";
  const attributes = { title, width: "100%", height: String(FRAME_HEIGHT), style, loading: "lazy", src };
  const frame = document.createElement("iframe");
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

function Copyable({ label, action, value }: Record<"label" | "action" | "value", string>): ReactElement {
  const [outcome, setOutcome] = useState<{ value: string; said: string }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome({ value, said: words.copied });
    } catch {
      setOutcome({ value, said: words.notCopied });
    }
  }
  return (
    <div className="inline">
      <input type="text" readOnly aria-label={label} value={value} onFocus={({ target }) => target.select()} />
      <span role="status">{outcome?.value === value && outcome.said}</span>
      <button type="button" className="button primary" onClick={() => void copy()}>
        {action}
      </button>
    </div>
  );
}
