/** A file of code. Its name may have folders, which `/` separates. */
export interface SourceFile {
  name: string;
  text: string;
}

export function plainFiles(files: readonly SourceFile[]): SourceFile[] {
  return files.map(({ name, text }) => ({ name, text }));
}

/**
 * Packs files into the one text that workers are sent. A NUL follows the opening, so no handwritten script looks
 * packed.
 */
export function packScript(opening: string, contents: object): string {
  return `${opening}\0${JSON.stringify(contents)}`;
}

/** Undefined for a script with another opening. */
export function unpackScript<Contents>(opening: string, script: string): Contents | undefined {
  return script.startsWith(`${opening}\0`) ? (JSON.parse(script.slice(opening.length + 1)) as Contents) : undefined;
}
