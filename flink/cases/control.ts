// Errors, reachability, and functions as values.
import { OutputTag, StreamExecutionEnvironment, toTimestamp } from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();
const numbers = env.fromElements(1, 2, 5_000_000_000);
const lines = env.fromElements("a,2024-01-02", "b", "c,soon");

function parse(line: string) {
  const parts = line.split(",");
  if (parts.length < 2) throw new Error(`No time in ${line}`);
  return { id: parts[0], time: toTimestamp(parts[1]) };
}
const rejected = new OutputTag<string>("rejected");
const parsed = lines.process((line, ctx, out) => {
  try {
    out.collect(parse(line));
  } catch (error) {
    ctx.output(rejected, line === "b" ? (error as Error).message : line);
  } finally {
    ctx.output(rejected, `${ctx.timestamp()}`);
  }
});
parsed.print("parsed");
parsed.getSideOutput(rejected).print("rejected");
lines
  .map((line) => {
    const [, time] = line.split(",");
    return [isNaN(Number(time)), JSON.stringify({ "the id": `"${line}\n`, half: line.length / 2, gaps: [null, 1] })];
  })
  .print("texts");

const ALWAYS = true;
function atLeastThree(n: number) {
  while (ALWAYS) if (++n > 2) return n;
  return -1;
}
numbers
  .map((n) => {
    let label: string;
    if (n > 1) label = "many";
    switch (n) {
      case 1:
        n += LATER;
    }
    do {
      return `${label} ${atLeastThree(n)}`;
    } while (n > 0);
  })
  .print("reachable");
const LATER = 10;

type Nested = Nested[];
const twice = (change: (n: number) => number, n: number) => change(change(n));
class Sieve {
  constructor(private readonly test: (n: number) => boolean) {}

  get hashCode() {
    const none: Nested = [];
    return none.length + 1;
  }

  filter(n: number) {
    return this.test(n + this.hashCode);
  }
}
function log(n: number) {
  console.log(n);
}
numbers
  .filter(new Sieve((n) => n > 2))
  .map((n) => twice((each) => each / 2, n))
  .print("passed");
numbers.addSink((n) => [n, n].forEach(log));

numbers
  .countWindowAll(3)
  .apply((_, all, out) => {
    for (let turn = 0; turn < 2; turn++) out.collect(all.pop());
  })
  .print("one list");
lines
  .map((line) => {
    const [counts, groups] = [{} as Record<string, number>, {} as Record<string, number[]>];
    const bins = new Array(3).fill(0);
    for (const [index, letter] of [...line].entries()) {
      counts[letter] = (counts[letter] || 0) + 1;
      (groups[letter] ??= []).push(index);
      bins[index % 3]++;
    }
    const weighted = bins.splice(1).reduce((sum, count, index) => sum + count * index, 0);
    bins.length = 0;
    const letters = Object.fromEntries(new Map<string, number>().set("all", new Set<string>().add(line).size));
    const edges = `é${line}\u0085`.replace(/\b./g, "|").split(",", 1);
    return { counts, groups, bins, weighted, letters, edges, millis: new Date(-line.length).getUTCMilliseconds() };
  })
  .print("collecting");
env.execute();
