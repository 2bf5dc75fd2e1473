import type { TableInfo } from "./table-info.ts";

/** Returns the text in brackets after the first of these names, in a summary such as `select=[k, v], where=[v > 1]`. */
export function termOf({ summary }: TableInfo, ...names: string[]): string | undefined {
  const term = new RegExp(`(?:^|, )(?:${names.join("|")})=\\[(.*?)\\](?:, \\w+=\\[|$)`, "s").exec(summary)?.[1];
  return term?.replaceAll(/ AS `(\$f|EXPR\$)\d+`/g, "");
}
