import type { OperatorInfo } from "../../trace/job.ts";
import type { Formatter, Words } from "../formatter.ts";
import { isTableOperator } from "../table-rows.ts";
import { sql, type SqlWords } from "./en.ts";

export function sqlWordsOf({ words }: Formatter): SqlWords {
  return words.sql ?? sql;
}

/** The usual reasons, with those reworded that would not be true of an operator of SQL. */
export function reasonWordsOf(formatter: Formatter, operator: OperatorInfo): Words["why"] {
  const { why } = formatter.words;
  if (!isTableOperator(operator)) return why;
  const { again, custom, ...others } = sqlWordsOf(formatter).reworded;
  return { ...why, ...others, fired: { ...why.fired, again }, waits: { ...why.waits, custom } };
}
