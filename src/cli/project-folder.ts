import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { UsageError } from "./usage-error.ts";

const MOST_LISTED = 10;

/**
 * Writes a project's files. Unless forced, it writes nothing if that would change an existing file. It never deletes a
 * file.
 */
export async function writeProject(folder: string, files: Record<string, string>, isForced: boolean): Promise<void> {
  const changed: string[] = [];
  for (const [path, text] of Object.entries(files)) {
    const existing = await textIfAny(join(folder, path));
    if (existing !== undefined && existing !== text) changed.push(path);
  }
  if (changed.length > 0 && !isForced) {
    throw new UsageError(
      `Nothing was written, because these files in ${folder} would change:\n  ${listOf(changed)}\nChoose another folder, or replace them with --force.`,
    );
  }
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}

/**
 * Warns of Java files in the project's folder that this export did not write, since an earlier export's files may
 * clash.
 */
export async function leftoversIn(folder: string, files: Record<string, string>): Promise<string | undefined> {
  const others = (await readdir(join(folder, "src"), { recursive: true }))
    .map((path) => `src/${path.replaceAll(sep, "/")}`)
    .filter((path) => path.endsWith(".java") && !(path in files));
  if (others.length === 0) return undefined;
  return `These files in ${folder} are not from this export:\n  ${listOf(others.sort())}\nDelete those of an earlier export, which may not compile with this one.`;
}

function listOf(paths: readonly string[]): string {
  const more = paths.length > MOST_LISTED ? [`and ${paths.length - MOST_LISTED} more`] : [];
  return [...paths.slice(0, MOST_LISTED), ...more].join("\n  ");
}

async function textIfAny(path: string): Promise<string | undefined> {
  try {
    return await readFile(path, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return undefined;
    if (code === "ENOTDIR") throw new UsageError(`Cannot write ${path}: a file is where one of its folders would be.`);
    if (code === "EISDIR") throw new UsageError(`Cannot write ${path}: it is a folder.`);
    throw error;
  }
}
