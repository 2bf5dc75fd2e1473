const ARGUMENT = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;

/**
 * Splits arguments as a shell does, but keeps backslashes, which Windows paths need. Returns undefined if a quote is
 * not closed.
 */
export function parseArguments(typed: string): string[] | undefined {
  if (typed.replace(ARGUMENT, "").trim() !== "") return undefined;
  return (typed.match(ARGUMENT) ?? []).map((argument) => argument.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

export function formatArguments(args: readonly string[]): string {
  return args.map((each) => (/^[^\s"']+$/.test(each) ? each : `"${each.replaceAll('"', `"'"'"`)}"`)).join(" ");
}
