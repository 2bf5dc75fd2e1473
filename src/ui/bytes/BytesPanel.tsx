import { X } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import type { ByteNote } from "../../binary/byte-notes.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { edgeTypeOf } from "../../trace/edge-types.ts";
import type { EdgeInfo } from "../../trace/job.ts";
import { Wire, type WireElement } from "../../trace/wire.ts";
import { type Physical, typeName } from "../../types/model/physical.ts";
import { IconButton } from "../components/IconButton.tsx";
import { byteWords as words } from "../messages/byte-words.ts";
import { text } from "../messages/text.ts";
import { operatorName } from "../naming.ts";
import { useFormatter, useHighlighted } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { currentDocument } from "../store/selectors.ts";
import "./bytes.css";
import { originName, typeRemarks } from "./edge-text.ts";
import { ElementNotes, Sizes } from "./ElementNotes.tsx";
import { HexView } from "./HexView.tsx";

const SEGMENT_SIZES = [64, 128, 256, 1024, 4096, 32_768, 131_072];

interface EdgeProps {
  run: TracedRun;
  edge: EdgeInfo;
}

/** Shows the bytes that crossed one edge of the job graph. */
export function BytesPanel({ run, index }: { run: TracedRun; index: number }): ReactElement {
  const { job } = run.trace;
  const edge = job.edges[index]!;
  const edgeType = edgeTypeOf(job, run.types, edge);
  const segmentBytes = usePage((state) => currentDocument(state).settings.segmentBytes);
  return (
    <section className="bytes" aria-label={words.title}>
      <header>
        <h2>
          {words.heading(
            operatorName(job.operators[edge.from]!, run.trace),
            operatorName(job.operators[edge.to]!, run.trace),
          )}
        </h2>
        <label>
          {words.segmentSize}
          <select
            value={segmentBytes}
            onChange={({ target }) => actions.changeSettings({ segmentBytes: Number(target.value) })}
          >
            {SEGMENT_SIZES.map((size) => (
              <option key={size} value={size}>
                {words.size(size)}
              </option>
            ))}
          </select>
        </label>
        <IconButton icon={X} label={words.back} onClick={() => actions.showEdge(undefined)} />
      </header>
      <div className="edge-type">
        <p>
          <code>{typeName(edgeType.type)}</code> <span className="badge">{originName(edgeType)}</span>
        </p>
        {typeRemarks(edgeType).map((remark) => (
          <p key={remark} className="remark">
            {remark}
          </p>
        ))}
      </div>
      {edge.chained ? (
        <Chained run={run} edge={edge} type={edgeType.type} />
      ) : (
        <Channels key={index} run={run} edge={edge} />
      )}
    </section>
  );
}

function Chained({ run: { trace }, edge, type }: EdgeProps & { type: Physical }): ReactElement {
  const highlighted = useHighlighted();
  const formatter = useFormatter(trace);
  const { arrivals } = trace.history(edge.to);
  const sample = arrivals.findByRow((row) => highlighted.has(arrivals.record.at(row))) ?? arrivals.get(0);
  return (
    <div className="element-notes">
      <p className="muted">
        {words.chained}
        {!trace.job.operators[edge.to]!.table && text.explain.marks.betweenSentences + words.unchain}
      </p>
      {sample && <h3>{formatter.recordName(sample.record)}</h3>}
      {sample && <Sizes value={trace.valueOf(sample.record)} type={type} />}
    </div>
  );
}

function Channels({ run: { trace, traffic }, edge }: EdgeProps): ReactElement {
  const highlighted = useHighlighted();
  const formatter = useFormatter(trace);
  const selection = usePage((state) => state.view.selection);
  const channels = useMemo(
    () =>
      traffic
        .filter(({ channel }) => trace.job.edges[trace.channels[channel]!.edge] === edge)
        .sort((a, b) => a.channel - b.channel),
    [trace, traffic, edge],
  );
  // A choice made here holds until something is selected elsewhere.
  const [choice, setChoice] = useState<{ selection: number | undefined; channel: number; start?: number }>();
  const [pointed, setPointed] = useState<ByteNote>();
  const own = choice?.selection === selection ? choice : undefined;

  const carrying = (isWanted: (record: number) => boolean): number =>
    channels.findIndex(({ captured }) => captured.some(({ records }) => records.some(isWanted)));
  const position =
    own?.channel ??
    [carrying((record) => highlighted.has(record)), carrying((record) => record >= 0), 0].find((found) => found >= 0)!;
  const channel = channels[position] ?? channels[0]!;
  const wire = useMemo(() => new Wire(channel.captured), [channel]);
  const { elements } = wire;
  const chosen =
    elements.find(({ start }) => start === own?.start) ??
    elements.find(({ record }) => highlighted.has(record)) ??
    elements.find(({ record }) => record >= 0) ??
    elements[0];

  function choose({ record, start }: WireElement): void {
    const selected = record >= 0 ? record : undefined;
    actions.select(selected);
    setChoice({ selection: selected, channel: position, start });
  }

  const inspection = chosen && {
    formatter,
    wire,
    chosen,
    pointed: pointed && pointed.start >= chosen.start && pointed.end <= chosen.end ? pointed : undefined,
    onPoint: setPointed,
  };
  return (
    <>
      {channels.length > 1 && (
        <select
          className="channel"
          aria-label={words.channel}
          value={position}
          onChange={({ target }) => setChoice({ selection, channel: Number(target.value) })}
        >
          {channels.map(({ channel: id, bytes }, place) => (
            <option key={id} value={place}>
              {words.channelName(trace.channels[id]!.sender.index, trace.channels[id]!.receiver.index, bytes)}
            </option>
          ))}
        </select>
      )}
      {wire.bytes.length < channel.bytes && (
        <p className="remark">{words.truncated(wire.bytes.length, channel.bytes)}</p>
      )}
      {inspection ? (
        <div className="inspection">
          <HexView {...inspection} onChoose={choose} />
          <ElementNotes {...inspection} edge={edge} />
        </div>
      ) : (
        <p className="empty">{words.nothingCrossed}</p>
      )}
    </>
  );
}
