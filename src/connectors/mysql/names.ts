const PART = "`(?:[^`]|``)+`|[^.`]+";
const TABLE = new RegExp(`^(${PART})(?:\\.(${PART}))?$`);

export const sqlName = (name: string): string => `\`${name.replaceAll("`", "``")}\``;

/** A table may have its database before it, and either may be in backticks. Anything else is all one name. */
export function tableParts(table: string): string[] {
  const parts = TABLE.exec(table)?.slice(1).filter(Boolean);
  return parts?.map((part) => (part.startsWith("`") ? part.slice(1, -1).replaceAll("``", "`") : part)) ?? [table];
}

export const tableName = (table: string): string => tableParts(table).map(sqlName).join(".");
