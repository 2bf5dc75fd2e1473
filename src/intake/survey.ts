import type { OnProgress } from "../formats/parsed-file.ts";
import { parseFile } from "../formats/parsers.ts";
import { type Advice, FormatError, problemOf, type Remark } from "../formats/remark.ts";
import { showText } from "../types/text/show.ts";
import { assess, type Assessment, PREVIEW_ROWS } from "./assessment.ts";
import type { Choices } from "./choices.ts";
import { cellAt, type Column, columnsOf } from "./columns.ts";
import { proposeChoices } from "./proposal.ts";
import { completeReading, type Reading } from "./reading.ts";
import { planTable, type SurveyedFile } from "./table-plan.ts";
import { type TimeField, timeFieldsOf } from "./time-fields.ts";

/** What a file holds, and what could be done with it. */
export interface Survey {
  reading: Reading;
  columns: Column[];
  /** The first few rows, with an empty cell as null. */
  rows: { line: number; cells: (string | null)[] }[];
  rowCount: number;
  remarks: Remark[];
  /** The options that the remarks and the bad rows suggest. */
  advice: Advice[];
  timeFields: TimeField[];
  proposal: Choices;
}

/** Why a file cannot be read as it stands. */
export interface Refusal {
  reading?: Reading;
  problem: Remark;
}

const LONGEST_CELL = 80;

/** Reads one file as the pipeline will, and keeps its records, so that choices can be tried on them. */
export class Surveyor {
  private kept: SurveyedFile | undefined = undefined;

  constructor(
    private readonly name: string,
    private readonly bytes: Uint8Array,
    private readonly onProgress?: OnProgress,
  ) {}

  survey(chosen: Partial<Reading>): Survey | Refusal {
    const { name, bytes, onProgress } = this;
    let reading: Reading | undefined;
    this.kept = undefined;
    try {
      reading = completeReading(name, bytes, chosen);
      const options = { ...reading, skipBadRows: true };
      const parsed = parseFile(reading.format, name, bytes, options, (share) => onProgress?.(share / 2));
      const { records, lines, remarks } = parsed;
      const columns = columnsOf(records, reading.format, (share) => onProgress?.(0.6 + share * 0.4));
      this.kept = { name, bytes, reading, parsed, columns };

      const timeFields = timeFieldsOf(records, columns);
      const rows = records.slice(0, PREVIEW_ROWS).map((record, row) => ({
        line: lines[row]!,
        cells: columns
          .map(({ path }) => cellAt(record, path))
          .map((cell) => (cell === null ? cell : showText(cell, LONGEST_CELL))),
      }));
      const proposal = proposeChoices(columns, timeFields, records.length);
      const advice = [...new Set([...remarks, ...parsed.badRows].flatMap((each) => each.advice ?? []))];
      return { reading, columns, rows, rowCount: records.length, remarks, advice, timeFields, proposal };
    } catch (error) {
      return { reading, problem: error instanceof FormatError ? error.remark : { message: problemOf(error) } };
    }
  }

  assess(choices: Choices): Assessment {
    return assess(this.kept!.parsed, this.kept!.columns, choices, this.onProgress);
  }

  planTable(choices: Choices, isByLine?: boolean): ReturnType<typeof planTable> {
    return planTable(this.kept!, choices, isByLine);
  }
}
