import type { Voice } from "../voice.ts";
import type { Detector, Finding, Scene } from "./finding.ts";
import { LOST } from "./lost.ts";
import { STUCK } from "./stuck.ts";
import { VALUES } from "./values.ts";
import { WINDOWS } from "./windows.ts";

function firstOf(detectors: readonly Detector[]): Detector {
  return (scene) => detectors.reduce<ReturnType<Detector>>((found, detect) => found ?? detect(scene), undefined);
}

const DETECTORS = [...VALUES, firstOf(STUCK), firstOf(LOST), ...WINDOWS];
const PLAIN_KINDS = ["print", "sink", "split"];

/** The pitfalls that a whole run fell into, warnings first. */
export function findingsOf(voice: Voice): Finding[] {
  const { trace, words } = voice;
  const findings = trace.job.operators
    .filter(({ kind }) => !PLAIN_KINDS.includes(kind))
    .flatMap(({ id, line, window }) => {
      const scene: Scene = { voice, history: trace.history(id), end: trace.moments.last, words: words.findings };
      return DETECTORS.flatMap((detect) => detect(scene) ?? []).map((found): Finding => ({
        level: "warning",
        operator: id,
        line: window?.line ?? line,
        ...found,
      }));
    });
  // A row in the wrong zone is also far in the future, and the zone is the better clue.
  const inWrongZone = new Set(findings.filter(({ kind }) => kind === "mixedZones").map(({ subject }) => subject));
  return findings
    .filter(({ kind, subject }) => kind !== "farFuture" || !inWrongZone.has(subject))
    .sort((a, b) => Number(a.level === "note") - Number(b.level === "note"));
}
