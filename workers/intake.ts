import { expose, transfer } from "comlink";
import type { Assessment } from "../src/intake/assessment.ts";
import type { Choices } from "../src/intake/choices.ts";
import { generateFile, type GeneratorSettings } from "../src/intake/generator.ts";
import { generateLines } from "../src/intake/java/lines.ts";
import type { Reading } from "../src/intake/reading.ts";
import { soughtTextsIn } from "../src/intake/sought-texts.ts";
import { generateRows, standInText } from "../src/intake/stand-in-rows.ts";
import { type Refusal, type Survey, Surveyor } from "../src/intake/survey.ts";
import type { StandInInfo } from "../src/trace/job.ts";

let surveyor: Surveyor;

const handOver = (bytes: Uint8Array): Uint8Array => transfer(bytes, [bytes.buffer]);

/** Reads and makes data files, off the page's thread. It runs no code of the user's. */
const api = {
  open(name: string, bytes: Uint8Array, onPercent: (percent: number) => void): void {
    let told = 0;
    surveyor = new Surveyor(name, bytes, (share) => {
      const percent = Math.floor(share * 100);
      if (percent !== told) onPercent((told = percent));
    });
  },
  survey: (chosen: Partial<Reading>): Survey | Refusal => surveyor.survey(chosen),
  assess: (choices: Choices): Assessment => surveyor.assess(choices),
  planTable: (choices: Choices, isByLine?: boolean): ReturnType<Surveyor["planTable"]> =>
    surveyor.planTable(choices, isByLine),
  generate: (settings: GeneratorSettings, isForTable: boolean): Uint8Array =>
    handOver(generateFile(settings, isForTable)),
  generateFor: (table: StandInInfo, settings: GeneratorSettings, script: string): Uint8Array =>
    handOver(new TextEncoder().encode(standInText(table, generateRows(table, settings, soughtTextsIn(script))))),
  generateLines,
};

export type IntakeApi = typeof api;

expose(api);
