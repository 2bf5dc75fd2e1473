import { RestartStrategies, type RestartStrategyConfiguration } from "../../../api/restart-strategy.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { checkArgument } from "../flink/exceptions.ts";
import { type Length, millisOf, withLengths } from "../flink/time/instants.ts";
import { builderOf, environmentOf, type InJob, readBack, settingsOf } from "./settings.ts";

// How Flink 1 chooses a job's restarts in code.

const STRATEGIES = "org.apache.flink.api.common.restartstrategy.RestartStrategies";
const STRATEGY = "RestartStrategies.RestartStrategyConfiguration";

class RestartStrategy extends JavaObject {
  constructor(readonly engine: RestartStrategyConfiguration) {
    super();
  }
}

const FALLBACK = new RestartStrategy(RestartStrategies.fallBackRestart());

javaClass(`abstract class ${STRATEGIES}.RestartStrategyConfiguration implements Serializable`, RestartStrategy, {});

javaClass(`class ${STRATEGIES}`, {
  [`static ${STRATEGY} noRestart()`]: () => new RestartStrategy(RestartStrategies.noRestart()),
  [`static ${STRATEGY} fallBackRestart()`]: () => FALLBACK,
  [`static ${STRATEGY} fixedDelayRestart(int, long)`]: (attempts: number, delay: Long) =>
    new RestartStrategy(RestartStrategies.fixedDelayRestart(attempts, Number(delay))),
  ...withLengths({
    [`static ${STRATEGY} fixedDelayRestart(int, Length)`]: (attempts: number, delay: Length) =>
      new RestartStrategy(RestartStrategies.fixedDelayRestart(attempts, millisOf(delay))),
    [`static ${STRATEGY} failureRateRestart(int, Length, Length)`]: (rate: number, interval: Length, delay: Length) =>
      new RestartStrategy(RestartStrategies.failureRateRestart(rate, millisOf(interval), millisOf(delay))),
    [`static ${STRATEGY} exponentialDelayRestart(Length, Length, double, Length, double)`]: (
      initial: Length,
      max: Length,
      multiplier: number,
      threshold: Length,
      jitter: number,
    ) =>
      new RestartStrategy(
        RestartStrategies.exponentialDelayRestart(
          millisOf(initial),
          millisOf(max),
          multiplier,
          millisOf(threshold),
          jitter,
        ),
      ),
  }),
});

function setRetries(this: InJob, count: number): InJob {
  checkArgument(count >= -1, "The number of execution retries must be non-negative, or -1 (use system default)");
  builderOf(this).restarts.retries = count;
  return this;
}

const SHARED_MEMBERS: Members<InJob> = {
  [`void setRestartStrategy(${STRATEGY})`](strategy: RestartStrategy | null) {
    environmentOf(this).engine.setRestartStrategy(requireNonNull(strategy).engine);
    settingsOf(this).set("setRestartStrategy", strategy);
  },
  [`${STRATEGY} getRestartStrategy()`]: readBack("setRestartStrategy", FALLBACK),
  "int getNumberOfExecutionRetries()"() {
    return builderOf(this).restarts.retries;
  },
};

addMembers<InJob>("org.apache.flink.streaming.api.environment.StreamExecutionEnvironment", {
  ...SHARED_MEMBERS,
  "void setNumberOfExecutionRetries(int)": setRetries,
});

addMembers<InJob>("org.apache.flink.api.common.ExecutionConfig", {
  ...SHARED_MEMBERS,
  "ExecutionConfig setNumberOfExecutionRetries(int)": setRetries,
  "ExecutionConfig setExecutionRetryDelay(long)"(delay: Long) {
    checkArgument(delay >= 0, "The delay between retries must be non-negative.");
    builderOf(this).restarts.retryDelay = Number(delay);
    return this;
  },
});
