import type { Collector } from "../../../../functions/collector.ts";
import type { ProcessWindowContext } from "../../../../functions/window-functions.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import type { Window } from "../../../../windowing/windows.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { implement, isInstance } from "../../../runtime/object.ts";
import { ArrayList } from "../../util/array-list.ts";
import { construct } from "../../util/collection.ts";
import { adapt } from "../functions/adapter.ts";
import { collectorsFor, sideOutputOf } from "../functions/collector.ts";
import { abstractMethods, STREAMING_FUNCTIONS } from "../functions/interfaces.ts";
import { SIDE_OUTPUT } from "../functions/process.ts";
import { JavaRichFunction } from "../functions/rich.ts";
import { JavaStateStore } from "../state/state-store.ts";
import { toJavaTime } from "../time/instants.ts";
import type { Convert, TypeInfo } from "../types/type-info.ts";
import type { JavaEnvironment, OutputType } from "../wrappers.ts";
import { toJavaWindow } from "./windows.ts";

const PACKAGE = `${STREAMING_FUNCTIONS}.windowing`;

class JavaProcessWindowFunction extends JavaRichFunction {
  clear(): void {}
}

function declareProcess(name: string, key: string, ...clocks: string[]): void {
  javaClass(
    `abstract class ${PACKAGE}.${name}<IN, OUT, ${key}W extends Window> extends AbstractRichFunction`,
    class extends JavaProcessWindowFunction {},
    {
      [`${name}()`]: construct,
      ...abstractMethods(`void process(${key}Context, Iterable<IN>, Collector<OUT>) throws Exception`),
      "void clear(Context) throws Exception": "clear",
    },
  );
  javaClass(
    `abstract inner class ${PACKAGE}.${name}.Context`,
    abstractMethods(
      "W window()",
      "KeyedStateStore windowState()",
      "KeyedStateStore globalState()",
      SIDE_OUTPUT,
      ...clocks,
    ),
  );
}

declareProcess("ProcessWindowFunction", "KEY, ", "long currentProcessingTime()", "long currentWatermark()");
declareProcess("ProcessAllWindowFunction", "");

const KINDS = ["ProcessWindowFunction", "ProcessAllWindowFunction", "WindowFunction", "AllWindowFunction"].map(
  (name) => `${PACKAGE}.${name}`,
);

/** The interface or class by which a window function is given. */
export function kindOfWindowFunction(fn: object): string {
  return KINDS.find((name) => isInstance(fn, name))!;
}

export function isProcess(kind: string): boolean {
  return kind.startsWith(`${PACKAGE}.Process`);
}

type Context = ProcessWindowContext<Window>;

/** The engine's function for a window function of any kind. One for a stream without keys has no `keyType`. */
export function adaptWindowFunction(
  env: JavaEnvironment,
  fn: object,
  keyType: TypeInfo | undefined,
  output: OutputType,
): Untyped {
  const kind = kindOfWindowFunction(fn);
  const collectorOf = collectorsFor(output);
  const contextOf = (ctx: Context): object =>
    implement(`${kind}.Context`, {
      window: () => toJavaWindow(ctx.window()),
      currentProcessingTime: () => ctx.currentProcessingTime(),
      currentWatermark: () => toJavaTime(ctx.currentWatermark()),
      windowState: () => new JavaStateStore(ctx.windowState()),
      globalState: () => new JavaStateStore(ctx.globalState()),
      output: sideOutputOf(ctx, output),
    });
  const [slot, subjectOf]: [string, Convert] = isProcess(kind) ? ["process", contextOf] : ["apply", toJavaWindow];
  return adapt(
    env,
    fn,
    (adapter) => {
      const call = (keys: unknown[], subject: unknown, elements: unknown[], out: Collector<unknown>): void =>
        adapter.fn[slot]!(...keys, subjectOf(subject), new ArrayList(elements), collectorOf(out));
      return {
        [slot]: keyType
          ? (key: unknown, subject: unknown, elements: unknown[], out: Collector<unknown>) =>
              call([keyType.toJava(key)], subject, elements, out)
          : call.bind(undefined, []),
        clear: (ctx: Context) => adapter.fn.clear!(contextOf(ctx)),
      };
    },
    { isWrapped: true },
  );
}
