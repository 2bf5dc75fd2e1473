import { StateTtlConfig, type StateTtlConfigBuilder } from "../../../../functions/state-ttl.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../../runtime/enum.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { checkArgument } from "../exceptions.ts";
import { type Length, millisOf, withLengths } from "../time/instants.ts";
import { STATE } from "./states.ts";

const CONFIG = `${STATE}.StateTtlConfig`;
const BUILDER = "StateTtlConfig.Builder";
const { UpdateType, StateVisibility } = StateTtlConfig;

export class JavaTtlConfig extends JavaObject {
  constructor(readonly engine: StateTtlConfig) {
    super();
  }
}

class JavaTtlBuilder extends JavaObject {
  constructor(readonly engine: StateTtlConfigBuilder) {
    super();
  }
}

function newBuilder(length: Length): JavaTtlBuilder {
  checkArgument(millisOf(length) > 0, "TTL is expected to be positive.");
  return new JavaTtlBuilder(StateTtlConfig.newBuilder(millisOf(length)));
}

javaClass(
  `class ${CONFIG} implements Serializable`,
  JavaTtlConfig,
  withLengths({ [`static ${BUILDER} newBuilder(Length)`]: newBuilder }),
);
javaEnum(`enum ${CONFIG}.UpdateType`, UpdateType);
javaEnum(`enum ${CONFIG}.StateVisibility`, StateVisibility);
javaEnum(`enum ${CONFIG}.TtlTimeCharacteristic`, ["ProcessingTime"]);

/** A method that changes the builder and returns it. */
function setting<Args extends never[]>(change: (builder: StateTtlConfigBuilder, ...args: Args) => unknown) {
  return function (this: JavaTtlBuilder, ...args: Args): JavaTtlBuilder {
    change(this.engine, ...args);
    return this;
  };
}

/** These methods have no effect, since they configure background clean-up or ask for what is true anyway. */
const WITHOUT_EFFECT = [
  "cleanupFullSnapshot()",
  "cleanupIncrementally(int, boolean)",
  "cleanupInBackground()",
  "cleanupInRocksdbCompactFilter(long)",
  "cleanupInRocksdbCompactFilter(long, Duration)",
  "disableCleanupInBackground()",
  "useProcessingTime()",
  "setTtlTimeCharacteristic(TtlTimeCharacteristic)",
];

javaClass(`class ${CONFIG}.Builder`, JavaTtlBuilder, {
  ...withLengths({ "Builder(Length)": newBuilder }),
  ...Object.fromEntries(WITHOUT_EFFECT.map((method) => [`${BUILDER} ${method}`, setting(() => {})])),
  ...Object.fromEntries(
    (
      [
        "updateTtlOnCreateAndWrite",
        "updateTtlOnReadAndWrite",
        "returnExpiredIfNotCleanedUp",
        "neverReturnExpired",
      ] as const
    ).map((name) => [`${BUILDER} ${name}()`, setting((builder) => builder[name]())]),
  ),
  [`${BUILDER} setUpdateType(UpdateType)`]: setting((builder, type: never) =>
    builder.setUpdateType((type as LibraryEnum<never>).value),
  ),
  [`${BUILDER} setStateVisibility(StateVisibility)`]: setting((builder, visibility: never) =>
    builder.setStateVisibility((visibility as LibraryEnum<never>).value),
  ),
  "StateTtlConfig build()"(): JavaTtlConfig {
    return new JavaTtlConfig(this.engine.build());
  },
});
