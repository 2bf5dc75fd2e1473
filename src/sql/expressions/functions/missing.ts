/** Flink's functions that are not here, each with what to write instead if there is anything. */
export const UNSUPPORTED_FUNCTIONS: ReadonlyMap<string, string | undefined> = new Map([
  ["PARSE_JSON", "JSON_VALUE(text, path)"],
  ["TRY_PARSE_JSON", "JSON_VALUE(text, path)"],
  ["OBJECT_OF", "ROW(a, b)"],
  ["OBJECT_UPDATE", "ROW(a, b)"],
  ["PRINT", undefined],
]);

/** Names from other databases, each with how Flink spells it. */
export const OTHER_DIALECTS: ReadonlyMap<string, string> = new Map([
  ["ARRAY_LENGTH", "CARDINALITY(array)"],
  ["DATE_ADD", "TIMESTAMPADD(DAY, 1, ts)"],
  ["DATE_DIFF", "TIMESTAMPDIFF(DAY, a, b)"],
  ["DATE_PART", "EXTRACT(HOUR FROM ts)"],
  ["DATE_SUB", "TIMESTAMPADD(DAY, -1, ts)"],
  ["DATE_TRUNC", "FLOOR(ts TO HOUR)"],
  ["DATEADD", "TIMESTAMPADD(DAY, 1, ts)"],
  ["DATEDIFF", "TIMESTAMPDIFF(DAY, a, b)"],
  ["DAY", "DAYOFMONTH(ts)"],
  ["GET_JSON_OBJECT", "JSON_VALUE(text, path)"],
  ["ISNULL", "a IS NULL"],
  ["JSON_EXTRACT", "JSON_VALUE(text, path)"],
  ["LEN", "CHAR_LENGTH(text)"],
  ["LENGTH", "CHAR_LENGTH(text)"],
  ["NVL", "COALESCE(a, b)"],
  ["POW", "POWER(a, b)"],
  ["RANDOM", "RAND()"],
  ["REGEXP_LIKE", "REGEXP(text, pattern)"],
  ["SIZE", "CARDINALITY(array)"],
  ["SPLIT_PART", "SPLIT_INDEX(text, ',', 0)"],
  ["TO_CHAR", "DATE_FORMAT(ts, 'yyyy-MM-dd')"],
]);
