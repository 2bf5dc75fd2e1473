// Translates the calls that Flink 2 has renamed or dropped.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { ownerOf } from "../analysis/usage.ts";
import { argumentOf } from "../calls/library-arguments.ts";
import { methodCall, staticCall } from "../calls/library-calls.ts";
import { callableOf, keyByFields } from "../declarations/callbacks.ts";
import { type Code, code } from "../output/code.ts";
import { numberLiteral, textLiteral } from "../output/literals.ts";
import { call } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { isA, superclassOf } from "../types/hierarchy.ts";
import { classMadeBy } from "../types/own-classes.ts";
import { Type } from "../types/type.ts";

const DEFAULT_WATERMARK_INTERVAL = 200;
const CLUSTER_SETTINGS = /^(setCheckpointStorage|disableGenericTypes|enableGenericTypes)$/;

function environmentCalls(t: Translation, name: string): ts.CallExpression[] {
  return t.usage.nodes.filter(
    (node): node is ts.CallExpression =>
      ts.isCallExpression(node) &&
      ts.isPropertyAccessExpression(node.expression) &&
      node.expression.name.text === name &&
      t.checker.getTypeAtLocation(node.expression.expression).getSymbol()?.name === "StreamExecutionEnvironment",
  );
}

export function setsParallelism(t: Translation): boolean {
  return (
    environmentCalls(t, "setParallelism").length > 0 || t.usage.mentions(/^(createLocalEnvironment|Configuration)$/)
  );
}

/** Flink 2 has no time characteristic, so it has to be known at translation time. */
export function characteristicOf(t: Translation): string {
  const [setting, another] = environmentCalls(t, "setStreamTimeCharacteristic");
  if (!setting) return "EventTime";
  const name = setting.arguments[0] && t.usage.libraryNameOf(t.usage.resolve(setting.arguments[0]));
  if (another || !name || !ts.isSourceFile(setting.parent.parent)) throw unsupported(another ?? setting);
  return name.replace("TimeCharacteristic.", "");
}

/** Flink would start as many subtasks as there are cores, where the playground starts one. */
export function environmentCall(t: Translation, node: ts.CallExpression, path: string): Code | undefined {
  if (!path.startsWith("StreamExecutionEnvironment.") || node.arguments.length > 0) return undefined;
  const environment = staticCall(t, node, path);
  const isAlwaysSet = environmentCalls(t, "setParallelism").some(
    (each) => !ownerOf(each) && ts.isSourceFile(ts.findAncestor(each, ts.isStatement)!.parent),
  );
  return isAlwaysSet ? environment : { ...environment, text: `${environment.text}.setParallelism(1)` };
}

/** Whether the script assigns timestamps, and uses this one as a number. */
function isSurelyStamped(t: Translation, { parent }: ts.CallExpression): boolean {
  const isNumber =
    ts.isNonNullExpression(parent) ||
    (ts.isBinaryExpression(parent) && /^[-+*/%]$/.test(parent.operatorToken.getText()));
  return isNumber && t.usage.mentions(/^(withTimestampAssigner|extract(Ascending)?Timestamp)$/);
}

export function rewrittenCall(t: Translation, node: ts.CallExpression, receiver: Code, name: string): Code | undefined {
  if (receiver.type.kind !== "class") return undefined;
  const [first, second] = node.arguments;
  const is = (className: string): boolean => isA(t, receiver.type, className);
  const withValue = (method: string, value: Code, on = receiver): Code =>
    methodCall(t, node, on, method, [{ node, value }]);

  if (name === "timestamp" && !first && !isSurelyStamped(t, node)) {
    const time = methodCall(t, node, receiver, name);
    return { ...time, text: call("Js.timestamp", time.text) };
  }
  if (name === "execute" && is("StreamExecutionEnvironment")) {
    const addsCheckpoints = t.request.connectors?.some(({ lacksCheckpoints }) => lacksCheckpoints);
    const env = addsCheckpoints ? { ...receiver, text: call("Checkpoints.enabledIn", receiver.text) } : receiver;
    return first ? methodCall(t, node, env, name) : withValue(name, textLiteral(t.request.title), env);
  }
  if (name === "setStreamTimeCharacteristic") {
    const interval = characteristicOf(t) === "ProcessingTime" ? 0 : DEFAULT_WATERMARK_INTERVAL;
    return withValue(
      "setAutoWatermarkInterval",
      numberLiteral(interval),
      methodCall(t, node, receiver, "getConfig", []),
    );
  }
  if (CLUSTER_SETTINGS.test(name) || (name === "setRestartStrategy" && is("ExecutionConfig"))) {
    t.note(node, exportMessages.setting());
    return code("", new Type("void"));
  }
  if (/^timeWindow(All)?$/.test(name)) {
    const clock = characteristicOf(t) === "ProcessingTime" ? "ProcessingTime" : "EventTime";
    const assigner = staticCall(t, node, `${second ? "Sliding" : "Tumbling"}${clock}Windows.of`);
    return withValue(name.replace("timeW", "w"), assigner);
  }
  if (name === "keyBy" && second && is("DataStream"))
    return methodCall(t, node, receiver, name, [{ node: first!, callables: [keyByFields(t, node.arguments)] }]);
  if (/^(map|flatMap)$/.test(name) && second && is("ConnectedStreams")) {
    const callables = node.arguments.map((each) => callableOf(t, each));
    if (callables.every((each) => each !== undefined))
      return methodCall(t, node, receiver, name, [{ node: first!, callables }]);
  }
  if (name === "process" && first && (is("KeyedStream") || is("KeyedConnectedStreams"))) {
    // Only the keyed functions have timers now.
    const made = t.usage.resolve(first);
    const owner = ts.isNewExpression(made) && classMadeBy(t, made);
    if (owner && /^(Co)?ProcessFunction$/.test(superclassOf(t, owner)?.shape.className ?? ""))
      t.learn(owner, "isKeyed");
    return methodCall(t, node, receiver, name, [argumentOf(t, first)]);
  }
}
