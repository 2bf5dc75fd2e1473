/** Whether a string in the code is a path to this file. */
export function hasPathTo(code: string, name: string): boolean {
  const spelled = JSON.stringify(name).slice(1, -1);
  return [...`"'\``].some((quote) => [quote, "/", "\\"].some((before) => code.includes(before + spelled + quote)));
}
