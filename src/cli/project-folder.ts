import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UsageError } from "./usage-error.ts";

const MOST_LISTED = 10;

/** Writes nothing if that would change a file, unless it is forced. It never deletes one. */
export async function writeProject(folder: string, files: Record<string, string>, isForced: boolean): Promise<void> {
  const changed: string[] = [];
  for (const [path, text] of Object.entries(files)) {
    const existing = await textIfAny(join(folder, path));
    if (existing !== undefined && existing !== text) changed.push(path);
  }
  if (changed.length > 0 && !isForced) {
    const more = changed.length > MOST_LISTED ? [`and ${changed.length - MOST_LISTED} more`] : [];
    const listed = [...changed.slice(0, MOST_LISTED), ...more].join("\n  ");
    throw new UsageError(
      `Nothing was written, because these files in ${folder} would change:\n  ${listed}\nChoose another folder, or replace them with --force.`,
    );
  }
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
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
