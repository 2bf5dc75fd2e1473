import { HARNESS_FOLDER } from "../../export/flink/layout.ts";
import { baseName, type CodeFile } from "../../workspace/workspace.ts";

// Decides which files of a folder belong to its jobs. Paths start with the folder's name, and use `/`.

const BUILD_OUTPUT = /^(target|build|out|bin|dist|node_modules)$/;
const DATA_NAME = /\.(csv|tsv|txt|jsonl?|ndjson|log|dat|data|properties|capture)$/i;
const LOGGING_SETUP = /^(log4j|logback|simplelogger)/i;

/** Whether a file or a folder is hidden, or holds build output or tests. Among the sources, `build` is a package. */
export function isLeftOut(path: string): boolean {
  const parts = path.split("/");
  const sources = parts.indexOf("src");
  return parts.some(
    (part, depth) =>
      depth > 0 &&
      (part.startsWith(".") ||
        (part === "test" && parts[depth - 1] === "src") ||
        part === HARNESS_FOLDER ||
        (BUILD_OUTPUT.test(part) && (sources < 0 || depth < sources)) ||
        /^(package|module)-info\.java$|\.(d|test|spec|config)\.[cm]?[jt]s$/.test(part)),
  );
}

/** Whether a file is data even if no code names it, as one that is given in the arguments is. */
export function isResource(path: string): boolean {
  return /\/(resources|data|input)\//.test(path) && DATA_NAME.test(path) && !LOGGING_SETUP.test(baseName(path));
}

/** How many folders two paths share from their start. */
export function sharedDepth(a: string, b: string): number {
  const [own, other] = [a.split("/").slice(0, -1), b.split("/").slice(0, -1)];
  const differing = own.findIndex((folder, depth) => folder !== other[depth]);
  return differing < 0 ? own.length : differing;
}

export function withoutSharedFolders(files: readonly CodeFile[]): CodeFile[] {
  const depth = Math.min(...files.map(({ name }) => sharedDepth(name, files[0]!.name)));
  return files.map(({ name, text }) => ({ name: name.split("/").slice(depth).join("/"), text }));
}

/** The files with this one first, and the others by how near they are. Of two classes with one name, the first counts. */
export function startingWith(main: CodeFile, files: readonly CodeFile[]): CodeFile[] {
  const others = files.filter(({ name }) => name !== main.name);
  return [main, ...others.sort((a, b) => sharedDepth(b.name, main.name) - sharedDepth(a.name, main.name))];
}
