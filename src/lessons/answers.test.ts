import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contentsOf, tracedRun } from "../testing/runner.ts";
import { fromFile } from "../workspace/format.ts";
import { formatAnswer } from "./answer-text.ts";
import { answerOf, choicesOf } from "./answers.ts";

// The page that wrote version 1 of the format made this lesson, and showed these answers to its author.
const lesson = fromFile(readFileSync("src/workspace/fixtures/v1/class.tidemark"));
const RESULTS =
  '{ user: "a", ts: 2000, n: 2 }, { user: "b", ts: 4000, n: 2 }, { user: "a", ts: 2000, n: 3 }, { user: "b", ts: 7000, n: 1 }';

test("a teacher's lesson in version 1 keeps its answers, and offers sensible choices", async () => {
  const run = await tracedRun(lesson);
  const shown = lesson.steps
    .filter(({ ask }) => ask)
    .map((step) => {
      const answer = answerOf(step, run);
      const wrong = choicesOf(step, answer).filter((choice) => choice !== answer);
      return [answer, ...wrong].map((choice) => formatAnswer(step.ask, choice, "en"));
    });
  expect(shown).toEqual([
    [RESULTS, "(a,1)", "(b,2)"],
    ["4"],
    ["4", "3", "5"],
    ["after row 5", "after row 3", "after row 4"],
    ["after row 5", "after row 2", "at the end of the input"],
    ["after row 5"],
    ["side output", "dropped", "in results", "waiting"],
    ["6.999 s", "−∞", "1 s"],
    ["[0 s, 10 s)", "[20 s, 30 s)"],
    ["subtask 0", "subtask 1", "subtask 2"],
    ["nothing", "hello"],
    ["POJO(n: Long, ts: Long, user: String)", "String"],
    // This one still holds the choices of the kind of question that it was before.
    ["in results", "dropped", "side output", "waiting"],
  ]);
});

test("an object of Java is answered as its toString prints it", async () => {
  const code = `public class Job {
    public static class Sale { public int n = 3; public String toString() { return "sold " + n; } }
    public static void main(String[] args) throws Exception {
      var env = StreamExecutionEnvironment.getExecutionEnvironment();
      env.fromData(new Sale()).print();
      env.execute();
    }
  }`;
  const run = await tracedRun(contentsOf(code, {}, "java"));
  expect(answerOf({ text: "", ask: { kind: "results" } }, run)).toBe("sold 3");
});
