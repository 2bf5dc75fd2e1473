import { Download } from "lucide-react";
import type { ReactElement } from "react";
import type { PackedProject } from "../../export/packed-project.ts";
import { Dialog } from "../components/Dialog.tsx";
import { localizeMessage } from "../messages/localize.ts";
import { usePage } from "../page/page.ts";
import { download } from "../platform/download.ts";
import { currentDocument } from "../store/selectors.ts";
import "./export.css";
import { ExportProblem } from "./ExportProblem.tsx";
import { formatSize } from "./format-size.ts";
import { NextCommands } from "./NextCommands.tsx";
import { ProjectFiles } from "./ProjectFiles.tsx";
import { Remarks } from "./Remarks.tsx";
import { useProject } from "./use-project.ts";
import { words } from "./words.ts";

export function FlinkDialog(): ReactElement {
  const making = useProject();
  const language = usePage((state) => currentDocument(state).language);
  const button = making.status === "done" && <DownloadButton project={making.project} />;
  return (
    <Dialog title={words.title} size="large" isBusy={making.status === "working"} actions={button}>
      <p className="muted">{words.about[language]}</p>
      {making.status === "working" && <Progress step={making.step} />}
      {making.status === "hindered" && <ExportProblem obstacle={making.obstacle} />}
      {making.status === "failed" && (
        <p className="caution" role="alert">
          {words.failed(localizeMessage(making.reason))}
        </p>
      )}
      {making.status === "done" && (
        <>
          <Remarks project={making.project} language={language} />
          <ProjectFiles project={making.project} />
          <NextCommands project={making.project} takesData={language !== "java"} />
        </>
      )}
    </Dialog>
  );
}

function Progress({ step }: { step: keyof typeof words.steps }): ReactElement {
  const share = usePage(({ run: { status } }) => (status.kind === "running" ? status.progress : undefined));
  return (
    <div className="export-progress" role="status">
      <progress aria-label={words.steps[step]} value={share} />
      {words.steps[step]}
    </div>
  );
}

function DownloadButton({ project }: { project: PackedProject }): ReactElement {
  const name = `${project.name}.zip`;
  return (
    <button type="button" className="button primary" title={name} onClick={() => download(name, [project.zip])}>
      <Download size={14} aria-hidden />
      {words.download(formatSize(project.zip.size))}
    </button>
  );
}
