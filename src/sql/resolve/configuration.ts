import { OptionError } from "../../api/option-error.ts";
import { type GivenOption, readRecoveryOption, RECOVERY_KEYS } from "../../api/recovery-options.ts";
import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import { DEFAULT_TABLE_SETTINGS, type TableSettings } from "../settings.ts";
import { SqlError } from "../span.ts";
import type { Option } from "../syntax/ast.ts";
import { readBoolean, readCount, readDuration, readZone } from "./option-values.ts";

/** Flink's greatest number of key groups. */
const MOST_SUBTASKS = 32_768;

function readRuntimeMode({ value, valueSpan }: Option): string {
  if (value.toLowerCase() !== "streaming") throw new SqlError(sqlNameMessages.onlyStreaming(value), valueSpan);
  return value;
}

function readMaterialization({ key, value, valueSpan }: Option): TableSettings["upsertMaterialize"] {
  const choices = ["AUTO", "NONE", "FORCE"] as const;
  const choice = choices.find((each) => each === value.toUpperCase());
  if (!choice) throw new SqlError(sqlPlanMessages.notAChoice(key, [...choices], value), valueSpan);
  return choice;
}

function givenOption({ key, value, valueSpan }: Option): GivenOption {
  return { key, value, line: (valueSpan.within ?? valueSpan).line };
}

function checkRecoveryOption(option: Option): void {
  try {
    readRecoveryOption(givenOption(option));
  } catch (error) {
    throw error instanceof OptionError ? new SqlError(error.coded, option.valueSpan) : error;
  }
}

const readParallelism = (option: Option): number | undefined => readCount(option, MOST_SUBTASKS);

/** The options that take effect, each with the function that reads and checks its value. */
const READERS = {
  "execution.runtime-mode": readRuntimeMode,
  "parallelism.default": readParallelism,
  "pipeline.auto-watermark-interval": readDuration,
  "pipeline.max-parallelism": readParallelism,
  "table.exec.emit.allow-lateness": readDuration,
  "table.exec.emit.early-fire.delay": readDuration,
  "table.exec.emit.early-fire.enabled": readBoolean,
  "table.exec.emit.late-fire.delay": readDuration,
  "table.exec.emit.late-fire.enabled": readBoolean,
  "table.exec.resource.default-parallelism": readParallelism,
  "table.exec.sink.upsert-materialize": readMaterialization,
  "table.exec.source.idle-timeout": readDuration,
  "table.exec.state.ttl": readDuration,
  "table.local-time-zone": readZone,
};

type Key = keyof typeof READERS;

export const SETTING_KEYS: readonly string[] = [...Object.keys(READERS), ...RECOVERY_KEYS];

/** What `SET` and `RESET` change. */
export class Configuration {
  readonly options = new Map<string, Option>();

  /** Sets an option, and returns whether it has any effect. */
  set(option: Option): boolean {
    const isKnown = SETTING_KEYS.includes(option.key);
    if (RECOVERY_KEYS.includes(option.key)) checkRecoveryOption(option);
    else if (isKnown) READERS[option.key as Key](option);
    this.options.set(option.key, option);
    return isKnown;
  }

  reset(key?: string): void {
    if (key === undefined) this.options.clear();
    else this.options.delete(key);
  }

  get settings(): TableSettings {
    const defaults = DEFAULT_TABLE_SETTINGS;
    return {
      zone: this.read("table.local-time-zone") ?? defaults.zone,
      idleTimeout: this.read("table.exec.source.idle-timeout") ?? defaults.idleTimeout,
      stateTtl: this.read("table.exec.state.ttl") ?? defaults.stateTtl,
      parallelism: this.read("table.exec.resource.default-parallelism") ?? this.read("parallelism.default"),
      maxParallelism: this.read("pipeline.max-parallelism"),
      watermarkInterval: this.read("pipeline.auto-watermark-interval"),
      earlyFireDelay: this.fireDelay("early"),
      lateFireDelay: this.fireDelay("late"),
      upsertMaterialize: this.read("table.exec.sink.upsert-materialize"),
      allowedLateness: this.read("table.exec.emit.allow-lateness"),
      recoveryOptions: [...this.options.values()].filter(({ key }) => RECOVERY_KEYS.includes(key)).map(givenOption),
    };
  }

  /** Refuses early or late firing that is enabled and has no delay. */
  checkFireDelays(): void {
    for (const when of ["early", "late"] as const) {
      const key = `table.exec.emit.${when}-fire.enabled` as const;
      if (!this.read(key) || this.fireDelay(when) !== undefined) continue;
      throw new SqlError(
        sqlNameMessages.noFireDelay(key, `table.exec.emit.${when}-fire.delay`),
        this.options.get(key)!.keySpan,
      );
    }
  }

  private fireDelay(when: "early" | "late"): number | undefined {
    return this.read(`table.exec.emit.${when}-fire.enabled`)
      ? this.read(`table.exec.emit.${when}-fire.delay`)
      : undefined;
  }

  private read<Read extends Key>(key: Read): ReturnType<(typeof READERS)[Read]> | undefined {
    const option = this.options.get(key);
    return option && (READERS[key](option) as ReturnType<(typeof READERS)[Read]>);
  }
}
