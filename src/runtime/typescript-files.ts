import { packScript, plainFiles, type SourceFile, unpackScript } from "./source-files.ts";

const OPENING = "// TypeScript ";

/** Returns the script that runs files of TypeScript. The first file is the main one. */
export function typescriptToScript(files: readonly SourceFile[]): string {
  return files.length === 1 ? files[0]!.text : packScript(OPENING, plainFiles(files));
}

export function typescriptFilesOf(script: string): SourceFile[] {
  return unpackScript<SourceFile[]>(OPENING, script) ?? [{ name: "", text: script }];
}

/** Returns the file names that an import may refer to, the likeliest first. */
export function importCandidates(importer: string, specifier: string): string[] {
  const parts = importer.split("/").slice(0, -1);
  for (const part of specifier.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  const path = parts.join("/");
  if (/\.[cm]?[jt]s$/.test(path)) return [path, path.replace(/js$/, "ts")];
  return [".ts", ".js", "/index.ts", "/index.js"].map((ending) => (path + ending).replace(/^\//, ""));
}
