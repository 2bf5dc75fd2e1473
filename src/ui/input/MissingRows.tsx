import type { ReactElement } from "react";
import { DEFAULT_GENERATOR } from "../../intake/generator.ts";
import type { StandInInfo } from "../../trace/job.ts";
import { wantedName } from "../../workspace/stand-ins.ts";
import { pickFiles } from "../components/FilePicker.tsx";
import { startIntakeWorker } from "../intake/intake-worker.ts";
import { giveRows } from "../intake/table-files.ts";
import { rowWords as words } from "../messages/row-words.ts";
import { text } from "../messages/text.ts";
import { actions, usePage } from "../page/page.ts";
import { currentDocument, isEmbedded } from "../store/selectors.ts";

/** The ways to give rows to a table whose file is not in the workspace. */
export default function MissingRows({ table }: { table: StandInInfo }): ReactElement {
  const name = wantedName(table);
  const code = usePage((state) => currentDocument(state).code);
  const canManage = !usePage(isEmbedded);

  function ask(dialog: "generateRows" | "captureRows"): void {
    actions.showInputTab(name);
    actions.showDialog(dialog);
  }
  /** One row shows how to write the others. */
  async function startTyping(): Promise<void> {
    const { api, stop } = startIntakeWorker(() => actions.showNotice(text.data.crashed));
    giveRows(
      table,
      { name, bytes: await api.generateFor(table, { ...DEFAULT_GENERATOR, rows: 1 }, code).finally(stop) },
      false,
    );
  }

  return (
    <div className="missing-rows">
      <p>
        <b>{words.missing(table.table)}</b> {(table.isPath ? words.fromPath : words.fromStandIn)(name)}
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
            {!table.isPath && (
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
