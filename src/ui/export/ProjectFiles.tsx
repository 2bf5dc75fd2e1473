import { group } from "d3";
import { type ReactElement, useId, useState } from "react";
import { HARNESS_FOLDER } from "../../export/flink/layout.ts";
import type { FilePreview, PackedProject } from "../../export/packed-project.ts";
import { ColouredCode } from "./ColouredCode.tsx";
import { formatSize } from "./format-size.ts";
import { words } from "./words.ts";

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
const isOfHarness = ({ path }: FilePreview): boolean => path.startsWith(`${HARNESS_FOLDER}/`);

export function ProjectFiles({ project: { name, previews } }: { project: PackedProject }): ReactElement {
  const [chosen, choose] = useState(previews[0]!);
  const radioName = useId();
  const harness = previews.filter(isOfHarness);
  const folders = (shown: FilePreview[]): ReactElement[] =>
    Array.from(
      group(shown, ({ path }) => folderOf(path)),
      ([folder, files]) => (
        <fieldset key={folder}>
          <legend>{folder || `${name}/`}</legend>
          {files.map((file) => (
            <label key={file.path} title={file.path}>
              <input type="radio" name={radioName} checked={file === chosen} onChange={() => choose(file)} />
              {file.path.slice(folder.length)}
            </label>
          ))}
        </fieldset>
      ),
    );
  return (
    <div className="project-files">
      <div className="project-file-list" role="radiogroup" aria-label={words.files}>
        {folders(previews.filter((file) => !isOfHarness(file)))}
        {harness.length > 0 && (
          <details>
            <summary>{HARNESS_FOLDER}/</summary>
            {folders(harness)}
          </details>
        )}
      </div>
      <div className="file-preview">
        {chosen.isCutShort && <p>{words.cutShort(formatSize(chosen.size))}</p>}
        <ColouredCode key={chosen.path} path={chosen.path} code={chosen.text.replace(/\n$/, "")} />
      </div>
    </div>
  );
}
