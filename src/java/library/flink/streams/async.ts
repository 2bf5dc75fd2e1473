import type { Collector } from "../../../../functions/collector.ts";
import { javaFlinkMessages } from "../../../../messages/en/java-flink.ts";
import { CodedError } from "../../../../messages/message.ts";
import { addMembers, javaClass } from "../../../runtime/declare.ts";
import { implement } from "../../../runtime/object.ts";
import { exception, requireNonNull, Throwable } from "../../../runtime/throwable.ts";
import { itemsOf, type JavaIterable } from "../../util/iteration.ts";
import { adapt, type JavaFunction } from "../functions/adapter.ts";
import { abstractMethods, STREAMING_FUNCTIONS } from "../functions/interfaces.ts";
import { JavaOperator, type JavaStream } from "../wrappers.ts";
import { DATA_STREAMS, outputOf } from "./operators.ts";

// A task that is given to an executor runs at once here, and takes no time. So every request is answered within its own
// call, in order, and none times out.

const ASYNC = `${STREAMING_FUNCTIONS}.async`;

javaClass(
  `interface ${ASYNC}.ResultFuture<OUT>`,
  abstractMethods("void complete(Collection<OUT>)", "void completeExceptionally(Throwable)"),
);

addMembers(`${ASYNC}.AsyncFunction`, {
  "void timeout(IN, ResultFuture<OUT>) throws Exception"(_input: unknown, future: JavaFunction): void {
    future.completeExceptionally!(exception("TimeoutException", "Async function call has timed out."));
  },
});

/** Only the first answer counts. */
function resultsOf(fn: JavaFunction, input: unknown): unknown[] {
  let answer: unknown[] | Throwable | undefined;
  fn.asyncInvoke!(
    input,
    implement(`${ASYNC}.ResultFuture`, {
      complete: (results: JavaIterable | null) =>
        void (answer ??= itemsOf(
          requireNonNull(results, "Results must not be null, use empty collection to emit nothing"),
        )),
      completeExceptionally: (error: Throwable) =>
        void (answer ??= exception("java.lang.Exception", "Could not complete the stream element.", error)),
    }),
  );
  if (answer === undefined) throw new CodedError(javaFlinkMessages.pendingResult());
  if (answer instanceof Throwable) throw answer;
  return answer;
}

function wait(stream: JavaStream, fn: object): JavaOperator {
  const { env, engine, type } = stream;
  const output = outputOf(fn, `${ASYNC}.AsyncFunction`, [stream], undefined);
  const adapter = adapt(env, fn, (own) => ({
    flatMap(value: unknown, out: Collector<unknown>): void {
      for (const result of resultsOf(own.fn, type.toJava(value))) out.collect(output.type.toEngine(result));
    },
  }));
  return new JavaOperator(env, engine.flatMap(adapter).name("async wait"), output);
}

javaClass(
  `class ${DATA_STREAMS}.AsyncDataStream`,
  Object.fromEntries(
    ["orderedWait", "unorderedWait"].flatMap((name) =>
      ["", ", int capacity"].map((rest) => [
        `static <IN, OUT> SingleOutputStreamOperator<OUT> ${name}(DataStream<IN>, AsyncFunction<IN, OUT>, long, TimeUnit${rest})`,
        wait,
      ]),
    ),
  ),
);
