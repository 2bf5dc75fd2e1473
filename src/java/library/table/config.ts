import { apiMessages } from "../../../messages/en/api.ts";
import { CodedError } from "../../../messages/message.ts";
import type { Span } from "../../../messages/span.ts";
import type { Session } from "../../../sql/resolve/session.ts";
import { javaClass } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import { JavaObject } from "../../runtime/object.ts";
import { optionConstants } from "../connectors/config-options.ts";
import { ConfigOption, Configuration } from "../connectors/configuration.ts";
import { optionText } from "../connectors/option-values.ts";
import { passedOver } from "../connectors/settings.ts";
import { millisOf } from "../flink/time/instants.ts";
import { defaultZone, type ZoneId, zoneOf } from "../time/zone.ts";
import { TABLE_API } from "./data-types.ts";
import { misplaced } from "./expressions.ts";

const ZONE = new ConfigOption("table.local-time-zone", "String");

export class TableConfig extends JavaObject {
  /** A job may keep this configuration, and change it at any time. */
  readonly configuration = new Configuration();
  readonly parameters = new Map<string, string>();
  private readonly applied = new WeakSet<object>();

  set(option: ConfigOption | string, value: unknown): this {
    this.configuration.set(option, value);
    return this;
  }

  /** Hands the session whatever has been set since the last call. */
  applyTo(session: Session): void {
    for (const [key, option] of this.configuration.options) {
      if (this.applied.has(option)) continue;
      this.applied.add(option);
      const span: Span = { start: 0, end: 0, line: 1, column: 1, within: { line: option.line } };
      session.execute({
        kind: "set",
        option: { key, value: optionText(option.value), keySpan: span, valueSpan: span },
        span,
      });
    }
  }
}

function setRetention(this: TableConfig, duration: never): void {
  this.set("table.exec.state.ttl", `${millisOf(duration)} ms`);
}

const DIALECTS = javaEnum(`enum ${TABLE_API}.SqlDialect`, ["DEFAULT", "HIVE"]);
const TIME = "org.apache.flink.api.common.time.Time";

javaClass(`final class ${TABLE_API}.TableConfig`, TableConfig, {
  "TableConfig set(String, String)": "set",
  "<T> TableConfig set(ConfigOption<T>, T)": "set",
  "<T> T get(ConfigOption<T>)"(option: ConfigOption) {
    return this.configuration.get(option);
  },
  "Configuration getConfiguration()"() {
    return this.configuration;
  },
  "void addConfiguration(Configuration)"(other: Configuration) {
    this.configuration.addAll(other);
  },
  "void addJobParameter(String, String)"(key: string, value: string) {
    this.parameters.set(key, value);
  },
  "void setLocalTimeZone(ZoneId)"({ id }: ZoneId) {
    this.set(ZONE, id === "Z" ? "UTC" : id.replace(/^(?=[+-])/, "GMT"));
  },
  "ZoneId getLocalTimeZone()"() {
    const id = this.configuration.find(ZONE) as string | null;
    return id === null ? defaultZone() : zoneOf(id);
  },
  "void setIdleStateRetention(Duration)": setRetention,
  [`void setIdleStateRetentionTime(${TIME}, ${TIME})`]: setRetention,
  "void setSqlDialect(SqlDialect)"(dialect: LibraryEnum) {
    if (dialect !== DIALECTS.DEFAULT) misplaced("SqlDialect.HIVE");
  },
});

/** This class is also its own builder. */
export class EnvironmentSettings extends JavaObject {
  readonly configuration = new Configuration();
}

function refuseBatches(): never {
  throw new CodedError(apiMessages.unsupportedMode("BATCH"));
}

javaClass(`class ${TABLE_API}.EnvironmentSettings`, {
  "static Builder newInstance()": () => new EnvironmentSettings(),
  "static EnvironmentSettings inStreamingMode()": () => new EnvironmentSettings(),
  "static EnvironmentSettings inBatchMode()": refuseBatches,
});
javaClass(`class ${TABLE_API}.EnvironmentSettings.Builder extends EnvironmentSettings`, EnvironmentSettings, {
  ...passedOver("Builder", "inStreamingMode(); useBlinkPlanner(); useAnyPlanner(); useOldPlanner()"),
  ...passedOver("EnvironmentSettings", "build()"),
  "Builder inBatchMode()": refuseBatches,
  "Builder withConfiguration(Configuration)"(configuration: Configuration) {
    this.configuration.addAll(configuration);
    return this;
  },
});

optionConstants(
  `${TABLE_API}.config.TableConfigOptions`,
  `String LOCAL_TIME_ZONE table.local-time-zone default
  Integer DISPLAY_MAX_COLUMN_WIDTH table.display.max-column-width 30
  Boolean TABLE_DML_SYNC table.dml-sync false`,
);
optionConstants(
  `${TABLE_API}.config.ExecutionConfigOptions`,
  `Duration IDLE_STATE_RETENTION table.exec.state.ttl 0
  Duration TABLE_EXEC_SOURCE_IDLE_TIMEOUT table.exec.source.idle-timeout 0
  Integer TABLE_EXEC_RESOURCE_DEFAULT_PARALLELISM table.exec.resource.default-parallelism -1
  Boolean TABLE_EXEC_MINIBATCH_ENABLED table.exec.mini-batch.enabled false
  Duration TABLE_EXEC_MINIBATCH_ALLOW_LATENCY table.exec.mini-batch.allow-latency 0
  Long TABLE_EXEC_MINIBATCH_SIZE table.exec.mini-batch.size -1`,
);
