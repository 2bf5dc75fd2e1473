import { max, scaleLinear } from "d3";
import { type ReactElement, useEffect, useRef, useState } from "react";
import {
  CONTROLS,
  DEFAULT_GENERATOR,
  GENERATED_FILE,
  generatedPlan,
  generateEvents,
  type GeneratorSettings,
} from "../../intake/generator.ts";
import { programOf } from "../../languages/languages.ts";
import { foundName } from "../../workspace/stand-ins.ts";
import { type DataFile, startingSettings } from "../../workspace/workspace.ts";
import { Dialog, Field } from "../components/Dialog.tsx";
import { useLanguageTools } from "../components/use-language-tools.ts";
import { dataWords, generatorWords as words } from "../messages/data-words.ts";
import { rowWords } from "../messages/row-words.ts";
import { text } from "../messages/text.ts";
import { actions, store, usePage, workspaces } from "../page/page.ts";
import { currentDocument } from "../store/selectors.ts";
import { generateRowsFor } from "./generated-rows.ts";
import { type IntakeWorker, startIntakeWorker } from "./intake-worker.ts";
import { giveRowsTo, inputNameOf, shownSource } from "./table-files.ts";

type Control = keyof typeof CONTROLS;

const NAMES = Object.keys(CONTROLS) as Control[];
const NEED_PARTITIONS: Control[] = ["skew", "quietFrom"];
const OF_PARTITIONS: Control[] = ["partitions", ...NEED_PARTITIONS];
const SKETCH = { rows: 300, width: 560, height: 170, inset: 10 };

/** The dialog reopens with its last settings, since trying another setting is the usual reason to open it. */
let lastUsed = DEFAULT_GENERATOR;

/** With `isForTable` it makes rows for the source in view, and otherwise a file and a job of their own. */
export function GeneratorDialog({ isForTable = false }: { isForTable?: boolean }): ReactElement {
  const [operator] = useState(() => (isForTable ? shownSource(store.getState()) : undefined));
  const source = operator?.source;
  const table = source?.standIn;
  const replaced = usePage((state) => table && foundName(currentDocument(state), table));
  const [settings, setSettings] = useState(lastUsed);
  const [isBusy, setBusy] = useState(false);
  const hasFile = usePage((state) => currentDocument(state).files.some(({ name }) => name === GENERATED_FILE));
  const language = usePage((state) => currentDocument(state).language);
  const tools = useLanguageTools(language);
  const workerRef = useRef<IntakeWorker>(undefined);
  useEffect(() => () => workerRef.current?.stop(), []);
  useEffect(() => void (lastUsed = settings), [settings]);

  async function generate(take: (file: DataFile) => void): Promise<void> {
    setBusy(true);
    workerRef.current = startIntakeWorker(() => {
      actions.showDialog(undefined);
      actions.showNotice(dataWords.crashed);
    });
    const { api } = workerRef.current;
    const bytes = await (operator
      ? generateRowsFor(operator, settings, api)
      : api.generate(settings, tools?.readsTables ?? false));
    take({ name: source ? inputNameOf(source) : GENERATED_FILE, bytes });
    actions.showDialog(undefined);
  }
  function create(file: DataFile): void {
    if (source) return giveRowsTo(source, file);
    const code = text.commented(tools!.startingJob(generatedPlan(settings)));
    workspaces.add({
      name: words.name,
      ...programOf(language, code),
      files: [file],
      settings: startingSettings(language),
    });
  }

  const hasPartitions = table?.isTopic ?? !source;
  const buttons = (
    <>
      {hasFile && !source && (
        <button
          type="button"
          className="button"
          disabled={isBusy}
          onClick={({ currentTarget }) => currentTarget.form!.reportValidity() && void generate(actions.putFile)}
        >
          {words.replace(GENERATED_FILE)}
        </button>
      )}
      <button className="button primary" disabled={isBusy || !tools}>
        {!source
          ? dataWords.create
          : !table
            ? rowWords.useLines
            : replaced
              ? text.files.replace(replaced)
              : rowWords.addFile(inputNameOf(source))}
      </button>
    </>
  );
  return (
    <Dialog
      title={source ? rowWords.generating(table?.table ?? source.input!) : words.title}
      size="medium"
      actions={buttons}
      isBusy={isBusy}
      onSubmit={() => void generate(create)}
    >
      {source && (!table || table.reads) && <p className="muted">{rowWords.shapeIsGuessed}</p>}
      <div className="fields">
        {NAMES.filter((name) => hasPartitions || !OF_PARTITIONS.includes(name)).map((name) => {
          const { start: _start, ...range } = CONTROLS[name];
          return (
            <Field key={name} label={words.controls[name]}>
              <input
                type="number"
                required
                {...range}
                defaultValue={settings[name]}
                disabled={settings.partitions === 1 && NEED_PARTITIONS.includes(name)}
                onChange={({ target }) =>
                  target.validity.valid && setSettings({ ...settings, [name]: target.valueAsNumber })
                }
              />
            </Field>
          );
        })}
      </div>
      <Sketch settings={hasPartitions ? settings : { ...settings, partitions: 1 }} />
    </Dialog>
  );
}

/**
 * A preview of the events, laid out as the timeline will be. Colours are partitions, if there are several, and
 * otherwise keys.
 */
function Sketch({ settings }: { settings: GeneratorSettings }): ReactElement {
  const { width, height, inset } = SKETCH;
  const events = generateEvents({ ...settings, rows: Math.min(settings.rows, SKETCH.rows) });
  const x = scaleLinear([0, max(events, ({ time }) => time)!], [inset, width - inset]);
  const y = scaleLinear([0, events.at(-1)!.arrival], [inset, height - inset]);
  const keys = [...new Set(events.map(({ key }) => key))];
  return (
    <svg className="sketch" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={words.sketch(events.length)}>
      <text x={width - inset} y={2 * inset} textAnchor="end">
        {words.across}
      </text>
      <text x={inset} y={height - inset}>
        {words.down}
      </text>
      {events.map(({ time, arrival, key, partition }, row) => {
        const colour = (settings.partitions > 1 ? partition : keys.indexOf(key)) % 8;
        return <circle key={row} cx={x(time)} cy={y(arrival)} r={2.5} fill={`var(--key-${colour})`} />;
      })}
    </svg>
  );
}
