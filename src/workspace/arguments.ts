const ARGUMENT = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;

/** As a shell parts them, but a backslash stays, as it must in a path of Windows. Undefined if a quote is not closed. */
export function parseArguments(typed: string): string[] | undefined {
  if (typed.replace(ARGUMENT, "").trim() !== "") return undefined;
  return (typed.match(ARGUMENT) ?? []).map((argument) => argument.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

export function formatArguments(args: readonly string[]): string {
  return args.map((each) => (/^[^\s"']+$/.test(each) ? each : `"${each.replaceAll('"', `"'"'"`)}"`)).join(" ");
}
