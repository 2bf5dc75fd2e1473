import { expect, test } from "vitest";
import { javaToScript } from "../../../runtime/java-script.ts";
import { runJava } from "../../../testing/java.ts";
import { Trace } from "../../../trace/trace.ts";
import { recordRun } from "../recorded-run.ts";
import { RECORDING_PATH } from "../layout.ts";
import { javaProject } from "./project.ts";

async function exported(code, data = {}) {
  const run = await runJava(code, { trace: true, format: "jsonl", files: data, args: ["--n", "1"] });
  expect(run.failure).toBeUndefined();
  const sources = Object.entries(code).map(([name, text]) => ({ name, text }));
  return javaProject(
    recordRun({
      title: "Anything",
      code: javaToScript(sources, ["--n", "1"]),
      settings: { watermarkPerRecord: false },
      trace: new Trace(run.job, run.logs, run.stop),
      attempts: run.attempts,
      results: run.lines.filter(({ kind }) => kind === "result"),
      bytesOf: ({ input }) => (input in data ? new TextEncoder().encode(data[input]) : undefined),
    }),
  );
}

const ENVIRONMENT = "import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;\n";
const job = (body, imports = "") => `package shop;\n${ENVIRONMENT}${imports}
public class Job {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    ${body}
    env.execute();
  }
}
`;
const SALE = "package shop.model;\n\n/** One sale. */\n@lombok.Data\npublic class Sale { private int n = 2; }\n";
const mainFiles = ({ files }) => Object.keys(files).filter((path) => path.startsWith("src/main/"));

test("the classes that the job needs go in unchanged, and the recording has what print wrote", async () => {
  const code = {
    "Job.java": job("env.fromElements(new Sale()).print();", "import shop.model.Sale;\nimport shop.model.Unused;\n"),
    "Sale.java": SALE,
    "Unused.java": "package shop.model;\npublic class Unused {}\n",
    "Other.java": "package shop;\npublic class Other { broken",
  };
  const project = await exported(code);
  expect(mainFiles(project).map((path) => [path, project.files[path]])).toEqual([
    ["src/main/java/shop/Job.java", code["Job.java"]],
    ["src/main/java/shop/model/Sale.java", SALE],
    ["src/main/java/shop/model/Unused.java", code["Unused.java"]],
  ]);
  expect(project.notes).toEqual([]);
  expect(project.files["pom.xml"]).toMatch(/2\.2\.0[^]*>lombok<[^]*<mainClass>shop\.Job</);
  expect(JSON.parse(project.files[RECORDING_PATH])).toMatchObject({
    args: ["--n", "1"],
    sources: [{ events: [{ value: { n: 2 } }, { kind: "end" }] }],
    sinks: [{ results: [{ value: "Sale(n=2)" }] }],
  });
});

test("files that were pasted as one are parted, and get the imports that they lack", async () => {
  const pasted =
    job("env.fromElements(Tuple2.of(new Sale(), 1)).print();").replace("void main", "void\u00a0main") + SALE;
  const { files } = await exported({ "Job.java": pasted });
  expect(files["src/main/java/shop/Job.java"]).toContain(
    `${ENVIRONMENT}import org.apache.flink.api.java.tuple.Tuple2;\nimport shop.model.Sale;\n\npublic class Job {\n  public static void main`,
  );
  expect(files["src/main/java/shop/model/Sale.java"]).toBe(SALE);
});

test.each([
  ["env.fromElements(Tuple2.of(1, 1)).keyBy(0).sum(1).print();", "1.20.3"],
  ["env.fromElements(1).countWindowAll(1).sum(0).print(); Time.seconds(1);", "1.20.3"],
  ['env.fromElements("keyBy(0)").keyBy(text -> text).print(); // .timeWindow(', "2.2.0"],
])("%s gets Flink %s", async (body, version) => {
  const { files } = await exported({ "Job.java": job(body) });
  expect(files["pom.xml"]).toContain(`<flink.version>${version}<`);
  expect(files["replay-harness/java/replay/Feed.java"].includes(".legacy.")).toBe(version === "2.2.0");
});

test("what will not compile or match has a note at its line", async () => {
  const imports =
    "import redis.clients.jedis.Jedis;\nimport org.apache.flink.shaded.guava18.com.google.common.collect.Lists;\n";
  const { notes } = await exported({ "Job.java": job("env.fromElements(Math.random()).print();", imports) });
  expect(notes.map(({ line, coded }) => [line, coded.code])).toEqual([
    [3, "flinkExport.noJavaLibrary"],
    [4, "flinkExport.removedFromFlink"],
    [9, "flinkExport.wallClock"],
  ]);
});

test("a file goes where the job looks for it, but never outside the project", async () => {
  const body = `ParameterTool.fromPropertiesFile(Job.class.getResourceAsStream("/job.properties"));
    env.readTextFile("../../rows.txt").print();`;
  const { files } = await exported({ "Job.java": job(body) }, { "job.properties": "a=1", "../../rows.txt": "x" });
  expect(files).toMatchObject({ "src/main/resources/job.properties": "a=1", "data/rows.txt": "x" });
  expect(Object.keys(files).filter((path) => path.includes(".."))).toEqual([]);
});

test("bare statements are refused, and a job that collects has no test", async () => {
  const statements = "StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();";
  const bare = exported({ "Job.java": `${statements} env.fromElements(1).print(); env.execute();` });
  await expect(bare).rejects.toThrow("needs a class");
  const collecting = job("env.fromElements(1).executeAndCollect(1);").replace("env.execute();", "");
  const { files, notes } = await exported({ "Job.java": collecting });
  expect([RECORDING_PATH in files, notes[0].coded.code]).toEqual([false, "flinkExport.untestedJava"]);
});

test("a sink that relies on checkpoints gets a note, unless the job enables them", async () => {
  const imports = `import org.apache.flink.connector.kafka.sink.*;
    import org.apache.flink.api.common.serialization.SimpleStringSchema;`;
  const write = `env.fromElements("a").sinkTo(KafkaSink.<String>builder().setBootstrapServers("broker.invalid:9092")
    .setRecordSerializer(KafkaRecordSerializationSchema.<String>builder().setTopic("copies")
    .setValueSerializationSchema(new SimpleStringSchema()).build()).build());`;
  const notesOf = async (body) => (await exported({ "Job.java": job(body, imports) })).notes;
  expect(await notesOf(write)).toMatchObject([{ line: 8, coded: { code: "flinkProject.needsCheckpoints" } }]);
  expect(await notesOf(`env.enableCheckpointing(5000); ${write}`)).toEqual([]);
});
