import { type ReactElement, useEffect, useState } from "react";
import { SYSTEM_NAMES } from "../../connectors/requests.ts";
import { standInOfCapture } from "../../intake/captured-rows.ts";
import type { StandInInfo } from "../../trace/job.ts";
import { foundName, wantedName } from "../../workspace/stand-ins.ts";
import { textFile } from "../../workspace/workspace.ts";
import { Dialog, Field } from "../components/Dialog.tsx";
import { checkBridge, useBridgeStatus } from "../connectors/bridge.ts";
import { BridgeHelp } from "../connectors/BridgeHelp.tsx";
import { Problem } from "../connectors/ConnectorCard.tsx";
import "../connectors/connectors.css";
import { useCapturing } from "../connectors/use-capturing.ts";
import { words as connectorWords } from "../connectors/words.ts";
import { rowWords as words } from "../messages/row-words.ts";
import { text } from "../messages/text.ts";
import { actions, store, usePage } from "../page/page.ts";
import { currentDocument } from "../store/selectors.ts";
import { giveRows, shownSource } from "./table-files.ts";

type System = NonNullable<StandInInfo["outside"]>["system"];

const SYSTEMS: System[] = ["kafka", "mysql", "mongodb"];
const SUBJECT_OPTIONS = { kafka: "topic", mysql: "table", mongodb: "collection" };
const MESSAGES = { min: 1, max: 1_000_000, start: 1000 };

export default function CaptureRowsDialog(): ReactElement | undefined {
  const [table] = useState(() => shownSource(store.getState())?.source!.standIn);
  return table && <CaptureForm table={table} />;
}

/** The form for a capture. The script suggests what to read, but only the user chooses the connection. */
function CaptureForm({ table }: { table: StandInInfo }): ReactElement {
  const [system, setSystem] = useState(table.outside?.system ?? "kafka");
  const [connection, setConnection] = useState("");
  const [subject, setSubject] = useState(table.outside?.subject ?? table.table);
  const [last, setLast] = useState(MESSAGES.start);
  const [isEmpty, setEmpty] = useState(false);
  const status = useBridgeStatus();
  const replaced = usePage((state) => foundName(currentDocument(state), table));
  useEffect(() => void checkBridge(), []);

  const name = wantedName(table);
  // A key need not be text, so it is read only for a table that has a use for it.
  const columns = table.hasMessageKeys ? ["key", "value"] : ["value"];
  const query = {
    system,
    connection,
    [SUBJECT_OPTIONS[system]]: subject,
    ...(system === "kafka" && { format: "text", from: { last }, columns }),
  };
  const { receivedBytes, problem, start } = useCapturing(JSON.stringify(query), name, ({ bytes }) => {
    const rows = standInOfCapture(table, system, bytes);
    if (rows === undefined) return setEmpty(true);
    giveRows(table, textFile(name, rows));
    actions.showDialog(undefined);
  });
  const isUnderWay = receivedBytes !== undefined;
  const isBinary = system === "kafka" && /avro|protobuf/.test(table.format ?? "");

  const buttons = (
    <>
      {isUnderWay && <progress aria-label={connectorWords.reading} />}
      <button className="button primary" disabled={status !== "ready" || isUnderWay || isBinary}>
        {replaced ? text.files.replace(replaced) : connectorWords.capture}
      </button>
    </>
  );
  return (
    <Dialog
      title={words.capturing(table.table)}
      size="medium"
      actions={buttons}
      isBusy={status === "checking" || isUnderWay}
      onSubmit={() => (setEmpty(false), start())}
    >
      <p>{words.aboutCapture}</p>
      <div className="fields">
        <Field label={words.connection}>
          <input
            type="text"
            required
            pattern="[\w\-]+"
            title={words.connectionPattern}
            onChange={({ target }) => setConnection(target.value)}
          />
        </Field>
        <Field label={words.system}>
          <select value={system} onChange={({ target }) => setSystem(target.value as System)}>
            {SYSTEMS.map((each) => (
              <option key={each} value={each}>
                {SYSTEM_NAMES[each]}
              </option>
            ))}
          </select>
        </Field>
        <Field label={words.subjects[system]}>
          <input type="text" required value={subject} onChange={({ target }) => setSubject(target.value)} />
        </Field>
        {system === "kafka" && (
          <Field label={words.latest}>
            <input
              type="number"
              required
              min={MESSAGES.min}
              max={MESSAGES.max}
              defaultValue={last}
              onChange={({ target }) => target.validity.valid && setLast(target.valueAsNumber)}
            />
          </Field>
        )}
      </div>
      {isBinary && <Problem>{words.binary(table.format!)}</Problem>}
      {isEmpty && <Problem>{words.nothingThere(subject)}</Problem>}
      {problem && <Problem>{problem}</Problem>}
      {(status === "absent" || status === "wrongToken") && (
        <BridgeHelp reason={status} connections={[{ connection: connection || system, system }]} />
      )}
    </Dialog>
  );
}
