import { Check } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import type { Query } from "../../connectors/requests.ts";
import { captureHeader } from "../../formats/capture.ts";
import { baseName, type DataFile } from "../../workspace/workspace.ts";
import { formatSize } from "../export/format-size.ts";
import { text } from "../messages/text.ts";
import { usePage } from "../page/page.ts";
import { currentDocument } from "../store/selectors.ts";
import { BridgeButton } from "./BridgeButton.tsx";
import { ConnectorCard, Problem } from "./ConnectorCard.tsx";
import type { Connector } from "./job-connectors.ts";
import { formatQuery, unmasked } from "./request-text.ts";
import { useCapturing } from "./use-capturing.ts";
import { words } from "./words.ts";

const NEWLINE = "\n".charCodeAt(0);

export function SourceCard({ source }: { source: Connector<Query> }): ReactElement {
  const { operator, json, request } = source;
  const name = baseName(operator.source!.input ?? "");
  const file = usePage((state) => currentDocument(state).files.find((each) => each.name === name));
  const { receivedBytes, problem, notes, start, cancel } = useCapturing(json, name);
  const isUnderWay = receivedBytes !== undefined;
  return (
    <ConnectorCard connector={source}>
      {/* The query is never cut short or scrolled, which could hide a part of what is sent. */}
      {!(request instanceof Error) && <pre>{unmasked(formatQuery(request))}</pre>}
      {problem && <Problem>{problem}</Problem>}
      {notes?.map((note) => (
        <p key={note} className="connector-problem" data-tone="caution" role="alert">
          {note}
        </p>
      ))}
      <div className="connector-foot">
        <p role="status">
          {isUnderWay && <progress aria-label={words.reading} />}
          {isUnderWay && (receivedBytes > 0 ? words.received(formatSize(receivedBytes)) : words.reading)}
          {!isUnderWay && (file ? <Captured file={file} /> : words.notCaptured)}
        </p>
        <BridgeButton isPrimary={!file && !isUnderWay} onPress={isUnderWay ? cancel : start}>
          {isUnderWay ? text.cancel : file ? words.captureAgain : words.capture}
        </BridgeButton>
      </div>
    </ConnectorCard>
  );
}

function Captured({ file }: { file: DataFile }): ReactElement {
  const counts = useMemo(() => countsOf(file), [file]);
  if (!counts) return <>{words.damaged}</>;
  return (
    <>
      <Check size={14} aria-hidden />
      {words.captured(counts.rows, counts.partitions, formatSize(file.bytes.length))}
    </>
  );
}

function countsOf({ name, bytes }: DataFile): { rows: number; partitions: number } | undefined {
  let rows = 0;
  for (let end = bytes.indexOf(NEWLINE); end >= 0 && end < bytes.length - 1; end = bytes.indexOf(NEWLINE, end + 1))
    rows++;
  try {
    return { rows, partitions: captureHeader(name, bytes).partitions };
  } catch {
    return undefined;
  }
}
