import type { ReactElement } from "react";
import { DEFAULT_GENERATOR } from "../../intake/generator.ts";
import type { OperatorInfo, SourceInfo } from "../../trace/job.ts";
import { pickFiles } from "../components/FilePicker.tsx";
import { generateRowsFor } from "../intake/generated-rows.ts";
import { startIntakeWorker } from "../intake/intake-worker.ts";
import { giveRowsTo, inputNameOf } from "../intake/table-files.ts";
import { dataWords } from "../messages/data-words.ts";
import { rowWords as words } from "../messages/row-words.ts";
import { actions, usePage } from "../page/page.ts";
import { isEmbedded } from "../store/selectors.ts";

/** What is missing, and where its rows would go. */
function wordingOf(source: SourceInfo): [string, string] {
  const [{ standIn }, name] = [source, inputNameOf(source)];
  if (!standIn) return [words.missingLines(name), words.fromSocket];
  if (standIn.reads === "file") return [words.missingFile(name), words.fromJavaPath];
  if (standIn.reads === "topic") return [words.missingMessages(standIn.table), words.fromTopic(name)];
  return [words.missing(standIn.table), (standIn.isPath ? words.fromPath : words.fromStandIn)(name)];
}

/** The ways to give rows to a source whose file is not in the workspace, or to a socket of Java that has no lines. */
export default function MissingRows({ operator }: { operator: OperatorInfo }): ReactElement {
  const source = operator.source!;
  const name = inputNameOf(source);
  const canManage = !usePage(isEmbedded);
  const [missing, where] = wordingOf(source);

  function ask(dialog: "generateRows" | "captureRows"): void {
    actions.showInputTab(name);
    actions.showDialog(dialog);
  }
  /** One row shows how to write the others. */
  async function startTyping(): Promise<void> {
    const { api, stop } = startIntakeWorker(() => actions.showNotice(dataWords.crashed));
    const bytes = await generateRowsFor(operator, { ...DEFAULT_GENERATOR, rows: 1 }, api).finally(stop);
    giveRowsTo(source, { name, bytes }, false);
  }

  return (
    <div className="missing-rows">
      <p>
        <b>{missing}</b> {where}
      </p>
      {canManage && (
        <>
          <div>
            <button className="button primary" onClick={() => ask("generateRows")}>
              {words.generate}
            </button>
            <button className="button" onClick={() => void startTyping()}>
              {words.type}
            </button>
            <button className="button" onClick={pickFiles}>
              {words.choose}
            </button>
            {source.standIn?.isPath === false && (
              <button className="button" onClick={() => ask("captureRows")}>
                {words.capture}
              </button>
            )}
          </div>
          <p className="muted">{words.orDrop}</p>
        </>
      )}
    </div>
  );
}
