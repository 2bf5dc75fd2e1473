import { expose, transfer } from "comlink";
import type { Assessment } from "../src/intake/assessment.ts";
import type { Choices } from "../src/intake/choices.ts";
import { generateFile, type GeneratorSettings } from "../src/intake/generator.ts";
import type { Reading } from "../src/intake/reading.ts";
import { type Refusal, type Survey, Surveyor } from "../src/intake/survey.ts";

let surveyor: Surveyor;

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
  generate(settings: GeneratorSettings): Uint8Array {
    const bytes = generateFile(settings);
    return transfer(bytes, [bytes.buffer]);
  },
};

export type IntakeApi = typeof api;

expose(api);
