import { LIMITS } from "../../runner/limits.ts";
import { codeFileWords } from "../messages/code-file-words.ts";
import { isLeftOut } from "../session/project-folder.ts";

/** The files in what was dropped, each named by its path. It stops looking once there are too many. */
export async function filesIn(entries: readonly FileSystemEntry[]): Promise<File[]> {
  const files: File[] = [];
  async function visit(entry: FileSystemEntry): Promise<void> {
    const path = entry.fullPath.slice(1);
    if (files.length > LIMITS.folderFiles || isLeftOut(path)) return;
    if (entry.isFile) {
      const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
      return void files.push(new File([file], path));
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // Each call gives only some of a folder's entries.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
      if (batch.length === 0) return;
      await Promise.all(batch.map(visit));
    }
  }
  await Promise.all(entries.map(visit));
  if (files.length === 0) throw new Error(codeFileWords.emptyFolder);
  return files;
}
