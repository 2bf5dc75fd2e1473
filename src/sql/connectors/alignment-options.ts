import { alignmentMessages } from "../../messages/en/alignment.ts";
import { type Alignment, DEFAULT_UPDATE_INTERVAL } from "../../time/watermark-strategy.ts";
import { readDuration } from "../resolve/option-values.ts";
import { SqlError } from "../span.ts";
import type { Option } from "../syntax/ast.ts";

/**
 * Reads watermark alignment from the options of a table or of a hint. As in Flink, a blank group or a length of zero
 * turns alignment off.
 */
export function readAlignment(options: readonly Option[]): Alignment | undefined {
  const [group, drift, interval] = ["group", "max-drift", "update-interval"].map((name) =>
    options.findLast(({ key }) => key === `scan.watermark.alignment.${name}`),
  );
  const given = group ?? drift ?? interval;
  if (!given) return undefined;
  if (!group || !drift) throw new SqlError(alignmentMessages.needsGroupAndDrift(), given.keySpan);
  const maxDrift = readDuration(drift);
  const updateInterval = interval ? readDuration(interval) : DEFAULT_UPDATE_INTERVAL;
  const isOn = group.value.trim() !== "" && maxDrift > 0 && updateInterval > 0;
  return isOn ? { group: group.value, maxDrift, updateInterval } : undefined;
}
