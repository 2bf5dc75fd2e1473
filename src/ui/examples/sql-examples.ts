import type { Example, SqlExampleId } from "./examples.ts";
import ads from "./sql/ads.jsonl?raw";
import cumulate from "./sql/cumulate.sql?raw";
import outerJoin from "./sql/outer-join.sql?raw";
import payments from "./sql/payments.jsonl?raw";
import purchases from "./sql/purchases.jsonl?raw";
import rates from "./sql/rates.jsonl?raw";
import scores from "./sql/scores.jsonl?raw";
import taps from "./sql/taps.jsonl?raw";
import temporalJoin from "./sql/temporal-join.sql?raw";
import topN from "./sql/top-n.sql?raw";
import tumble from "./sql/tumble.sql?raw";
import visits from "./sql/visits.jsonl?raw";

export const SQL_EXAMPLES: Record<SqlExampleId, Pick<Example, "code" | "files">> = {
  sqlTumble: { code: tumble, files: { "visits.jsonl": visits } },
  sqlCumulate: { code: cumulate, files: { "payments.jsonl": payments } },
  sqlTopN: { code: topN, files: { "scores.jsonl": scores } },
  sqlTemporalJoin: { code: temporalJoin, files: { "purchases.jsonl": purchases, "rates.jsonl": rates } },
  sqlOuterJoin: { code: outerJoin, files: { "ads.jsonl": ads, "taps.jsonl": taps } },
};
