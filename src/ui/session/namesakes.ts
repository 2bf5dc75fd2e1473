import { baseName, type DataFile } from "../../workspace/workspace.ts";
import { sharedDepth } from "./project-folder.ts";

// Several modules of a project may have a file such as application.properties, but a workspace holds only one.

/** A data file of a project, with its path there. */
export interface Candidate {
  path: string;
  file: DataFile;
}

interface Namesakes {
  candidates: readonly Candidate[];
  /** The prefix that was removed from the paths of the project's code files. */
  codeFolder: string;
}

/** For each file as it came from a folder. One that was edited since, or read back from storage, is not among these. */
const known = new WeakMap<DataFile, Namesakes>();

function nearest(candidates: readonly Candidate[], mainPath: string): DataFile {
  const depthOf = ({ path }: Candidate): number => sharedDepth(path, mainPath);
  return candidates.reduce((best, each) => (depthOf(each) > depthOf(best) ? each : best)).file;
}

/** One file of each name: the nearest to the main file. */
export function oneOfEachName(all: readonly Candidate[], codeFolder: string, mainName: string): DataFile[] {
  return [...new Set(all.map(({ path }) => baseName(path)))].map((name) => {
    const candidates = all.filter(({ file }) => file.name === name);
    for (const { file } of candidates) known.set(file, { candidates, codeFolder });
    return nearest(candidates, codeFolder + mainName);
  });
}

/** The data files for another main file of the same project. It is the same list if none changes. */
export function filesForMain(files: readonly DataFile[], mainName: string): readonly DataFile[] {
  const chosen = files.map((file) => {
    const namesakes = known.get(file);
    return namesakes ? nearest(namesakes.candidates, namesakes.codeFolder + mainName) : file;
  });
  return chosen.every((file, place) => file === files[place]) ? files : chosen;
}
