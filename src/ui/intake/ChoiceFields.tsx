import { type ReactElement, useState } from "react";
import type { Assessment } from "../../intake/assessment.ts";
import { choiceOf, type Choices, type TimeChoice, WINDOW_SIZES } from "../../intake/choices.ts";
import type { Column } from "../../intake/columns.ts";
import type { Survey } from "../../intake/survey.ts";
import { EPOCH_FORMATS, ISO, tryTime } from "../../intake/time-fields.ts";
import { describeMillis } from "../../time/duration.ts";
import { dataWords as words } from "../messages/data-words.ts";
import { Field } from "../components/Dialog.tsx";
import { ZONES } from "../platform/zones.ts";
import { Choice } from "./Choice.tsx";
import { formatInstant } from "./instants.ts";
/** Shorter windows start at the same instants in every zone. */
const HOUR = 3_600_000;
const OWN_PATTERN = "own";
const FIRST_PATTERN = "yyyy-MM-dd HH:mm:ss";

interface ChoiceFieldsProps {
  survey: Survey;
  choices: Choices;
  assessment: Assessment;
  choose(changes: Partial<Choices>): void;
}

/** The fields that choose what the pipeline does with the columns. */
export function ChoiceFields({ survey, choices, assessment, choose }: ChoiceFieldsProps): ReactElement {
  function columnField(role: "key" | "partition", isFit: (column: Column) => boolean): ReactElement {
    const fit = survey.columns.flatMap((column, index) => (isFit(column) ? [[index, column.name] as const] : []));
    return (
      <Choice
        label={words[role]}
        value={choices[role]}
        options={[[undefined, words.none], ...fit]}
        onChange={(index) => choose({ [role]: index })}
      />
    );
  }
  const lengths = (all: number[]): [number, string][] =>
    [...new Set(all)].sort((a, b) => a - b).map((millis) => [millis, describeMillis(millis)]);
  return (
    <div className="fields wide">
      <TimeFields role="time" survey={survey} value={choices.time} onChange={(time) => choose({ time })} />
      {choices.time && (
        <>
          {(assessment.needsZone || assessment.windowMillis >= HOUR || choices.zone !== "UTC") && (
            <Choice
              label={words.zone}
              value={choices.zone}
              options={ZONES.map((zone) => [zone, zone])}
              onChange={(zone) => choose({ zone })}
            />
          )}
          {columnField("key", ({ types }) => !types.includes("object"))}
          <Choice
            label={words.window}
            value={choices.windowMillis ?? assessment.windowMillis}
            options={lengths(WINDOW_SIZES)}
            onChange={(windowMillis) => choose({ windowMillis })}
          />
          <Choice
            label={words.bound}
            value={choices.boundMillis}
            options={lengths([0, choices.boundMillis, assessment.disorder.millis, ...WINDOW_SIZES])}
            onChange={(boundMillis) => choose({ boundMillis })}
          />
          {columnField("partition", ({ values }) => values !== undefined)}
          <TimeFields
            role="arrival"
            survey={survey}
            value={choices.arrival}
            onChange={(arrival) => choose({ arrival })}
          />
        </>
      )}
    </div>
  );
}

interface TimeFieldsProps {
  role: "time" | "arrival";
  survey: Survey;
  value: TimeChoice | undefined;
  onChange(value: TimeChoice | undefined): void;
}

/** A time's column and its format. The columns that look like times come first. */
function TimeFields({ role, survey: { columns, timeFields }, value, onChange }: TimeFieldsProps): ReactElement {
  const [isOwnPattern, setOwnPattern] = useState(false);
  const fieldAt = (indexes: number[] | undefined): (typeof timeFields)[number] | undefined =>
    timeFields.find((field) => field.columns.join() === indexes?.join());
  const others = columns.map((_, index) => [index]).filter((indexes) => !fieldAt(indexes));
  const places = [...timeFields.map((field) => field.columns), ...others];

  const { formats = [], example } = fieldAt(value?.columns) ?? {};
  function describe(format: string): string {
    const name = (words.timeFormats as Record<string, string>)[format] ?? format;
    const time = formats.length > 1 && formats.includes(format) ? tryTime(example!, format) : undefined;
    return time === undefined ? name : `${name} → ${formatInstant(time)}`;
  }
  const known = [...new Set([...formats, ISO, ...EPOCH_FORMATS])];
  return (
    <>
      <Choice
        label={words[role]}
        value={value?.columns}
        options={[
          [undefined, role === "time" ? words.none : words.fileOrder],
          ...places.map((indexes) => [indexes, indexes.map((index) => columns[index]!.name).join(" + ")] as const),
        ]}
        onChange={(indexes) => {
          const field = fieldAt(indexes);
          setOwnPattern(false);
          onChange(field ? choiceOf(field) : indexes && { columns: indexes, format: undefined });
        }}
      />
      {value && (
        <Choice
          label={words[`${role}Format`]}
          value={isOwnPattern ? OWN_PATTERN : value.format}
          isAsked
          options={[
            [undefined, words.choose],
            ...known.map((format) => [format, describe(format)] as const),
            [OWN_PATTERN, words.ownPattern],
          ]}
          onChange={(format) => {
            setOwnPattern(format === OWN_PATTERN);
            onChange({ ...value, format: format === OWN_PATTERN ? FIRST_PATTERN : format });
          }}
        />
      )}
      {value && isOwnPattern && (
        <Field label={words[`${role}Pattern`]}>
          <input
            type="text"
            required
            value={value.format ?? ""}
            onChange={({ target }) => onChange({ ...value, format: target.value || undefined })}
          />
        </Field>
      )}
    </>
  );
}
