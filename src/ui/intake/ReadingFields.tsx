import type { ReactElement } from "react";
import type { Reading } from "../../intake/reading.ts";
import { dataWords as words } from "../messages/data-words.ts";
import { Field } from "../components/Dialog.tsx";
import { Choice } from "./Choice.tsx";
import type { Preview } from "./use-preview.ts";

/**
 * The fields that choose how the file is divided into rows and columns. The field that would resolve a doubt is
 * highlighted.
 */
export function ReadingFields({ preview }: { preview: Preview }): ReactElement | undefined {
  const { chosen, reading, advice, refusal, read } = preview;
  const { format, kafkaConsole, delimiter, header, decimal, fillShortRows, encoding, path } = { ...reading, ...chosen };
  const { columnTypes = {} } = chosen;
  const asked = refusal?.problem.advice?.option;
  // No reading option can turn a spreadsheet into text.
  if (refusal && !reading && !asked) return undefined;

  /** The columns may get other names, so their types are not kept. */
  const divide = (changes: Partial<Reading>): void => read({ ...changes, columnTypes: undefined });
  function field(
    name: keyof Reading & keyof typeof words,
    value: unknown,
    options: [unknown, string][],
    change = divide,
  ): ReactElement {
    return (
      <Choice
        label={words[name] as string}
        value={value}
        options={options}
        isAsked={asked === name}
        onChange={(picked) => change({ [name]: picked })}
      />
    );
  }
  function setType(column: string, type: "number" | "text" | undefined): void {
    const others = Object.entries(columnTypes).filter(([name]) => name !== column);
    const all = type ? [...others, [column, type] as const] : others;
    read({ columnTypes: all.length > 0 ? Object.fromEntries(all) : undefined });
  }
  const automatic: [undefined, string] = [undefined, words.automatic];
  const typedColumns = [
    ...advice.flatMap(({ column }) => column ?? []),
    ...Object.keys({ ...reading?.columnTypes, ...columnTypes }),
  ];
  return (
    <div className="fields">
      {format && (
        <Choice
          label={words.format}
          value={kafkaConsole ? "kafkaConsole" : format}
          options={Object.entries(words.formats)}
          onChange={(picked) =>
            divide(
              picked === "kafkaConsole"
                ? { format: "jsonl", kafkaConsole: true }
                : { format: picked as Reading["format"], kafkaConsole: false },
            )
          }
        />
      )}
      {format === "csv" && (
        <>
          {field("delimiter", delimiter, Object.entries(words.delimiters))}
          <Field label={words.skipLines}>
            <input
              type="number"
              min={0}
              defaultValue={chosen.skipLines}
              placeholder={words.automatic}
              onChange={({ target }) =>
                target.validity.valid && divide({ skipLines: target.value === "" ? undefined : target.valueAsNumber })
              }
            />
          </Field>
          {field("header", header, [automatic, [true, words.headers.true], [false, words.headers.false]])}
          {field("decimal", decimal, [automatic, ...Object.entries(words.decimals)], read)}
        </>
      )}
      {format === "json" && (
        <Field label={words.path}>
          <input
            type="text"
            defaultValue={path}
            placeholder={words.automatic}
            required={asked === "path"}
            onChange={({ target }) => read({ path: target.value || undefined })}
          />
        </Field>
      )}
      {field("encoding", encoding, [[undefined, "UTF-8"], ...Object.entries(words.encodings)])}
      {format === "csv" &&
        (fillShortRows || reading?.fillShortRows || advice.some(({ option }) => option === "fillShortRows")) &&
        field(
          "fillShortRows",
          fillShortRows,
          [
            [undefined, words.shortRows.bad],
            [true, words.shortRows.filled],
          ],
          read,
        )}
      {[...new Set(typedColumns)].sort().map((column) => (
        <Choice<"number" | "text" | undefined>
          key={column}
          label={words.columnType(column)}
          value={Object.hasOwn(columnTypes, column) ? columnTypes[column] : undefined}
          options={[automatic, ["number", words.types.number], ["text", words.types.text]]}
          onChange={(type) => setType(column, type)}
        />
      ))}
    </div>
  );
}
