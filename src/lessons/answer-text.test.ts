import { expect, test } from "vitest";
import { ACCOUNTS } from "../explain/balance.ts";
import { formatAnswer, isSameAnswer } from "./answer-text.ts";
import { choicesOf } from "./answers.ts";

const ANSWERS = {
  results: ["(a,2), (b,1)", "(a,2)", "+I[a, 2]", "没有人"],
  count: ["0", "4", "40"],
  rowBefore: ["5", "15", "end"],
  logs: ["open, close", "close, open"],
  fate: [...ACCOUNTS, "saved"],
  watermarkAfter: ["6.999 s", "−0.001 s", "0.001 s", "−∞", "+∞", "12:00:06.999"],
  windowsOf: ["[0 s, 10 s)", "[0 s, 10 s), [5 s, 15 s)", "global"],
  subtaskOf: ["0", "1"],
  type: ["Tuple2<String, Integer>", "String"],
};

test.each(Object.keys(ANSWERS))("%s: an answer as either language shows it is that answer and no other", (kind) => {
  const answers = [...ANSWERS[kind], "nothing"];
  for (const answer of answers)
    for (const language of ["en", "zh"]) {
      const shown = formatAnswer({ kind }, answer, language);
      expect(answers.filter((each) => isSameAnswer({ kind }, shown, each))).toEqual([answer]);
    }
});

test.each([
  ["rowBefore", "5", ["5", "Row 5", "After row 5.", "第5行", "第５行以后"], ["before row 5", "after row 5 or 6", ""]],
  ["subtaskOf", "1", ["1", "Subtask #1", "子任务1"], ["row 1"]],
  ["count", "4", [" 4", "4 results", "4 条"], ["4.5", "-4"]],
  ["watermarkAfter", "−0.001 s", ["-0.001", "-0.001s", "-0.001 秒"], ["-0.001 ms"]],
  ["watermarkAfter", "−∞", ["-Infinity", "-inf"], ["infinity"]],
  ["results", "(a,2), (b,1)", ["（a，2）、（b，1）"], ["(b,1), (a,2)"]],
])("%s: %s may be typed in other ways", (kind, answer, right, wrong) => {
  expect([...right, ...wrong].filter((typed) => isSameAnswer({ kind }, typed, answer))).toEqual(right);
});

const shown = (kind, choices, answer, language = "en") =>
  choicesOf({ ask: { kind }, choices }, answer).map((choice) => formatAnswer({ kind }, choice, language));

test("choices may be written as they are shown, and each is offered once", () => {
  expect(shown("rowBefore", ["after row 3", "3", "第 10 行之后", "after row 5", "never", " "], "5")).toEqual([
    "after row 3",
    "after row 5",
    "after row 10",
    "never",
  ]);
  expect(shown("subtaskOf", ["subtask 0"], "1", "zh")).toEqual(["子任务 0", "子任务 1"]);
  expect(shown("fate", ["side output", "被丢弃"], "dropped")).toEqual(["dropped", "side output"]);
});

test("a stored question about a fate ignores the choices that another kind left behind", () => {
  expect(shown("fate", ["after row 3"], "dropped")).toEqual(["dropped", "in results", "side output", "waiting"]);
});
