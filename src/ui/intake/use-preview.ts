import { proxy } from "comlink";
import { useEffect, useMemo, useRef, useState } from "react";
import type { Advice } from "../../formats/remark.ts";
import type { Assessment } from "../../intake/assessment.ts";
import type { Choices } from "../../intake/choices.ts";
import type { Reading } from "../../intake/reading.ts";
import type { Refusal, Survey, Surveyor } from "../../intake/survey.ts";
import { fileMessages } from "../../messages/en/files.ts";
import type { DataFile } from "../../workspace/workspace.ts";
import { dataWords } from "../messages/data-words.ts";
import { type IntakeWorker, startIntakeWorker } from "./intake-worker.ts";

export interface Preview {
  /** The reading options that the user has set. */
  chosen: Partial<Reading>;
  read(changes: Partial<Reading>): void;
  /**
   * The reading options that are known so far. They are kept while the file is read again, so that their controls stay.
   */
  reading: Reading | undefined;
  /** The advice is also kept while the file is read again. */
  advice: Advice[];
  refusal?: Refusal;
  survey?: Survey;
  choices?: Choices;
  choose(changes: Partial<Choices>): void;
  /** While the worker is busy, the assessment is of slightly older choices. */
  assessment?: Assessment;
  planTable(choices: Choices, isByLine?: boolean): Promise<ReturnType<Surveyor["planTable"]>>;
  /** Whether any choice or reading option is not the one that was proposed. */
  isChanged: boolean;
  isBusy: boolean;
  percent: number;
}

/** The user's choices outlast a new reading as long as this stays the same. Only listed values can be partitions. */
const layoutOf = ({ columns }: Survey): string =>
  JSON.stringify(columns.map(({ name, values }) => [name, Boolean(values)]));

const differs = <T extends object>(changes: T | undefined, defaults: T | undefined): boolean =>
  Object.entries(changes ?? {}).some(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults?.[name as keyof T]),
  );

/** Reads a file on a worker of its own, and again with each change to how it is read. */
export function usePreview({ name, bytes }: DataFile): Preview {
  const workerRef = useRef<IntakeWorker>(undefined);
  const [chosen, setChosen] = useState<Partial<Reading>>({});
  const [found, setFound] = useState<{ chosen: unknown; outcome: Survey | Refusal }>();
  const [changed, setChanged] = useState<{ layout: string; changes: Partial<Choices> }>();
  const [assessed, setAssessed] = useState<{ choices: Choices; survey: Survey; assessment: Assessment }>();
  const [unaided, setUnaided] = useState<Reading>();
  const [percent, setPercent] = useState(0);

  useEffect(() => {
    const refuse = (): void =>
      setFound({ chosen, outcome: { problem: { message: fileMessages.verbatim(dataWords.crashed) } } });
    const { api, stop } = (workerRef.current = startIntakeWorker(refuse));
    void api.open(name, bytes, proxy(setPercent));
    api.survey(chosen).then((outcome) => {
      if ("columns" in outcome && outcome.reading.format === "text")
        for (const column of outcome.columns) column.name = dataWords.word(Number(column.path[0]));
      if (Object.keys(chosen).length === 0) setUnaided(outcome.reading);
      setFound({ chosen, outcome });
    }, refuse);
    return stop;
  }, [name, bytes, chosen]);

  const outcome = found?.chosen === chosen ? found.outcome : undefined;
  const survey = outcome && "proposal" in outcome ? outcome : undefined;
  const layout = survey ? layoutOf(survey) : "";
  const changes = changed?.layout === layout ? changed.changes : undefined;
  const choices = useMemo(() => survey && { ...survey.proposal, ...changes }, [survey, changes]);
  useEffect(() => {
    if (!survey || !choices) return;
    void workerRef.current!.api.assess(choices).then((assessment) => setAssessed({ choices, survey, assessment }));
  }, [survey, choices]);

  return {
    chosen,
    read: (more) => setChosen({ ...chosen, ...more }),
    reading: found?.outcome.reading,
    advice: found && "advice" in found.outcome ? found.outcome.advice : [],
    refusal: outcome && "problem" in outcome ? outcome : undefined,
    survey,
    choices,
    choose: (more) => setChanged({ layout, changes: { ...changes, ...more } }),
    assessment: survey && assessed?.survey === survey ? assessed.assessment : undefined,
    planTable: (settled, isByLine) => workerRef.current!.api.planTable(settled, isByLine),
    isChanged: differs(chosen, { kafkaConsole: false, ...unaided }) || differs(changes, survey?.proposal),
    isBusy: !outcome || (survey !== undefined && assessed?.choices !== choices),
    percent,
  };
}
