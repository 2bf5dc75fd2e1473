const PART = "`(?:[^`]|``)+`|[^.`]+";
const TABLE = new RegExp(`^(${PART})(?:\\.(${PART}))?$`);

export const sqlName = (name: string): string => `\`${name.replaceAll("`", "``")}\``;

/** A table may have its database before it, and either may be in backticks. Anything else is all one name. */
export function tableName(table: string): string {
  const parts = TABLE.exec(table)?.slice(1).filter(Boolean);
  return parts?.map((part) => (part.startsWith("`") ? part : sqlName(part))).join(".") ?? sqlName(table);
}
