// How a job that takes a file line by line splits its cells. Java and JavaScript read these patterns alike.

export const QUOTED_CELL = '^"(.*)"$';

export function separatorPattern(delimiter: string, hasQuotes: boolean): string {
  const separator = delimiter.replace(/[.$|()[{^?*+\\]/, "\\$&");
  return hasQuotes ? `${separator}(?=([^"]*"[^"]*")*[^"]*$)` : separator;
}

export function cellSplitter(delimiter: string, hasQuotes: boolean): (line: string) => string[] {
  // JavaScript would put what a group captures among the cells.
  const separator = new RegExp(separatorPattern(delimiter, hasQuotes).replace("([", "(?:["));
  const quoted = new RegExp(QUOTED_CELL);
  const unquoted = (cell: string): string => cell.replace(quoted, "$1").replaceAll('""', '"');
  return (line) => (hasQuotes ? line.split(separator).map(unquoted) : line.split(separator));
}
