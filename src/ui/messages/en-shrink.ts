import { count } from "../../messages/en/grammar.ts";

export const shrinking = {
  offer: "Make a small example",
  offerHint: "Opens a new workspace with only the few rows that show this",
  name: "Small example",
  titles: { shrink: "Making a small example", neutralize: "Replacing keys and text" },
  starting: "Looking through the run…",
  progress: {
    shrink: (rows: number, runs: number) => `Down to ${count(rows, "row")}, after ${count(runs, "run")}.`,
    neutralize: (rows: number, runs: number) =>
      `Trying other values in ${count(rows, "row")}: ${count(runs, "run")} so far.`,
  },
  failed: "No example was made",
  neutralize: "Replace keys and text",
  showRemains: "What was not replaced",
  remainsTitle: "Before you post this",
  remains: "A link would still hold these as they were:",
  share: "Get a link",
  look: "Look at it first",
};
