// Numbers that are read from text are longs where the run carried only whole ones.
import { OutputTag, StreamExecutionEnvironment } from "tidemark";

interface Hit {
  path: string;
  status: number;
  seconds: number;
  size: { bytes: number; parts: number[] };
  retries?: number;
}

function parse(line: string): Hit | null {
  if (!line.startsWith("/")) return null;
  const [path, status, seconds, bytes, retries] = line.split(" ");
  return {
    path,
    status: Number(status),
    seconds: Number(seconds),
    size: { bytes: parseInt(bytes, 10) * 8, parts: [...bytes].map(Number) },
    retries: retries ? +retries : undefined,
  };
}

const env = StreamExecutionEnvironment.getExecutionEnvironment();
env.setParallelism(4);
const lines = env.fromElements("/a 200 0.25 10", "/b 404 2 30 1", "junk", "/a 200 1 20", "/c 500 4 8", "/d 301 1 2");
const hits = lines
  .flatMap<Hit>((line, out) => {
    const hit = parse(line);
    if (hit) out.collect(hit);
  })
  .setParallelism(1);

// A double would go to another subtask.
hits
  .keyBy((hit) => hit.status)
  .reduce((a, b) => ({ ...a, seconds: a.seconds + b.seconds, size: { ...a.size, bytes: a.size.bytes + b.size.bytes } }))
  .print("by status");
hits
  .map((hit) => ({ half: hit.size.bytes / 2 }))
  .setParallelism(1)
  .print("quotient")
  .setParallelism(1);

const sizes = new OutputTag<[string, number]>("sizes");
const slow = lines
  .process<{ seconds: number }>((line, ctx, out) => {
    const parts = line.split(" ");
    if (parts.length < 4) return;
    ctx.output(sizes, [parts[0], Number(parts[3]) + 1]);
    // The fraction is dropped, and so is on no edge.
    const timing = { seconds: Number(parts[2]) };
    if (timing.seconds >= 1) out.collect(timing);
  })
  .setParallelism(1);
slow.print("slow").setParallelism(1);
slow.getSideOutput(sizes).keyBy("f1").sum("f1").print("sizes");
env.execute();
