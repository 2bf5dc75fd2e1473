// Finds the files that belong to a program on disk. Each is named by its path from the main file's folder.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, resolve, sep } from "node:path";
import { decodeCode } from "../formats/text-decoding.ts";
import { relativeImportsOf } from "../runtime/link-files.ts";
import { importCandidates } from "../runtime/typescript-files.ts";
import type { CodeFile } from "../workspace/workspace.ts";

const PACKAGE = /^\s*package\s+([\w$.]+)\s*;/m;
/** The package of a qualified class name, or of an import of a whole package. */
const PACKAGE_USE = /(?<![\w$.])((?:[a-z_][\w$]*\.)+)(?=[A-Z*])|\bimport\s+((?:[\w$]+\.)+)/g;

function read(folder: string, name: string): CodeFile {
  const path = join(folder, name);
  return { name, text: decodeCode(path, readFileSync(path)) };
}

function kindAt(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** The main file, and what it imports by relative paths. */
export function withImportedFiles(folder: string, main: CodeFile): CodeFile[] {
  const files = new Map([[main.name, main]]);
  for (const { name: importer, text } of files.values()) {
    // Most scripts have no such import, and need not be parsed here.
    for (const specifier of /["']\./.test(text) ? relativeImportsOf(text) : []) {
      const name = importCandidates(importer, specifier).find((each) => kindAt(join(folder, each)) === "file");
      if (name !== undefined && !files.has(name)) files.set(name, read(folder, name));
    }
  }
  return [...files.values()];
}

/** The main file, the others in its folder, and those of each package that any of them names. */
export function withPackageFiles(folder: string, main: CodeFile): CodeFile[] {
  const home = PACKAGE.exec(main.text)?.[1]!.split(".") ?? [];
  const files = [main];
  const visited = new Set<string>();
  function visit(path: string): void {
    const absolute = resolve(folder, path);
    if (visited.has(absolute)) return;
    visited.add(absolute);
    if (kindAt(absolute) !== "folder") return;
    for (const entry of readdirSync(absolute).sort()) {
      const name = posix.join(path, entry);
      if (!entry.endsWith(".java") || name === main.name) continue;
      try {
        files.push(read(folder, name));
      } catch {
        // The file may have nothing to do with this job. If the job needs it, its class is reported as missing.
      }
    }
  }
  foldersOfPackage(home, home, folder).forEach(visit);
  const packages = new Set<string>();
  for (const { text } of files) {
    for (const [, used, imported] of text.matchAll(PACKAGE_USE)) {
      const name = (used ?? imported)!.slice(0, -1);
      if (!packages.has(name)) foldersOfPackage(name.split("."), home, folder).forEach(visit);
      packages.add(name);
    }
  }
  return files;
}

/**
 * The folders that may hold a package. If the folders follow the packages, it is in that tree. A job that was copied
 * out of its tree has it in a subfolder.
 */
function foldersOfPackage(name: string[], home: string[], folder: string): string[] {
  const firstDifference = home.findIndex((part, place) => part !== name[place]);
  const shared = firstDifference < 0 ? home.length : firstDifference;
  const above = home.slice(shared);
  const isInTree = above.length === 0 || resolve(folder).endsWith(sep + above.join(sep));
  const inTree = posix.join(".", ...above.map(() => ".."), ...name.slice(shared));
  return [isInTree ? inTree : posix.join(".", ...name.slice(shared)), posix.join(".", ...name)];
}
