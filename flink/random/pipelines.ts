import * as library from "../../src/library.ts";
import { type Case, NO_INPUTS } from "../suites.ts";
import { Draft, PRELUDE, type Stream } from "./draft.ts";
import { repartitioned } from "./partitioners.ts";
import { source } from "./sources.ts";
import { probed, withBroadcastState, withExpiringState, withTimers } from "./state.ts";
import { counted, joined, windowed } from "./windows.ts";

const TYPES = `AggregatingState AssignerWithPeriodicWatermarks AssignerWithPunctuatedWatermarks
  BroadcastContext Collector KeyedBroadcastContext KeyedProcessContext KeyedReadOnlyBroadcastContext
  ListState MapState MergeCallback OnMergeContext OnTimerContext TriggerContext ReadOnlyBroadcastContext ReducingState ValueState WatermarkGenerator
  WatermarkOutput WindowAssignerContext`.split(/\s+/);

function united(draft: Draft, input: Stream): Stream {
  const other = draft.chance(0.5) ? source(draft) : repartitioned(draft, input);
  const [first, second] = draft.chance(0.5) ? [input, other] : [other, input];
  return draft.stream(
    `${first.name}.union(${second.name}).map((r) => r)${draft.parallelism()}`,
    input.isTimed && other.isTimed,
  );
}

const STEPS = [
  repartitioned,
  repartitioned,
  withExpiringState,
  withExpiringState,
  withBroadcastState,
  withTimers,
  windowed,
  windowed,
  windowed,
  counted,
  joined,
  probed,
  united,
];

/** The same seed gives the same pipeline. Each of its steps is printed, so that a difference shows where it begins. */
export function randomCase(seed: number): Case {
  const draft = new Draft(seed);
  const { statements } = draft;
  draft.usesIngestionTime = draft.chance(0.2);
  if (draft.usesIngestionTime) statements.push("env.setStreamTimeCharacteristic(TimeCharacteristic.IngestionTime);");
  if (draft.chance(0.3)) statements.push(`env.setParallelism(${draft.integer(2, 5)});`);
  if (draft.chance(0.25))
    statements.push(
      `env.getConfig().setAutoWatermarkInterval(${draft.pick(50, 500, 1000, draft.usesIngestionTime ? 70 : 0)});`,
    );

  let stream = source(draft);
  for (let steps = draft.integer(1, 3); steps > 0; steps--) {
    stream = draft.pick(...STEPS)(draft, stream);
    statements.push(`${stream.name}.print("${stream.name}");`);
  }

  const body = [
    "const env = StreamExecutionEnvironment.getExecutionEnvironment();",
    ...statements,
    "env.execute();",
  ].join("\n");
  const used = (name: string): boolean => new RegExp(`\\b${name}\\b`).test(body);
  const imports = [...Object.keys(library).filter(used), ...TYPES.filter(used).map((name) => `type ${name}`)];
  const code = `import { ${imports.join(", ")} } from "tidemark";\n\n${PRELUDE}\n${body.replace(/\n +(?=\n)/g, "")}\n`;
  return {
    ...NO_INPUTS,
    suite: "random",
    name: String(seed),
    code,
    settings: { ...NO_INPUTS.settings, wait: draft.pick(0, 0, 3000), watermarkPerRecord: draft.chance(0.1) },
  };
}
