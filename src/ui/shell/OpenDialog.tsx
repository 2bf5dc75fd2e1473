import { lazy, type ReactElement } from "react";
import { FlinkDialog } from "../export/FlinkDialog.tsx";
import { GeneratorDialog } from "../intake/GeneratorDialog.tsx";
import { PasteDialog } from "../intake/PasteDialog.tsx";
import { PreviewDialog } from "../intake/PreviewDialog.tsx";
import { ReplaceDialog } from "../intake/ReplaceDialog.tsx";
import { usePage } from "../page/page.ts";
import { ShareDialog } from "../sharing/ShareDialog.tsx";
import { currentDocument } from "../store/selectors.ts";
import type { DialogName } from "../store/state.ts";
import { AddCodeDialog, ArgumentsDialog, CodeFilesDialog, RenameCodeDialog } from "../workspaces/CodeFileDialogs.tsx";
import { DeleteDialog, RenameDialog } from "../workspaces/WorkspaceDialogs.tsx";

const ConnectorsDialog = lazy(() => import("../connectors/ConnectorsDialog.tsx"));
const CaptureRowsDialog = lazy(() => import("../intake/CaptureRowsDialog.tsx"));
const CourseDialog = lazy(() => import("../course/CourseDialog.tsx"));

const DIALOGS: Record<DialogName, ReactElement> = {
  course: <CourseDialog />,
  share: <ShareDialog />,
  flink: <FlinkDialog />,
  connectors: <ConnectorsDialog showsSources />,
  sinks: <ConnectorsDialog showsSources={false} />,
  rename: <RenameDialog />,
  delete: <DeleteDialog />,
  addCode: <AddCodeDialog />,
  pasteClass: <AddCodeDialog isForClass />,
  renameCode: <RenameCodeDialog />,
  codeFiles: <CodeFilesDialog />,
  chooseJob: <CodeFilesDialog isForJob />,
  arguments: <ArgumentsDialog />,
  paste: <PasteDialog />,
  generate: <GeneratorDialog />,
  generateRows: <GeneratorDialog isForTable />,
  captureRows: <CaptureRowsDialog />,
};

export default function OpenDialog(): ReactElement | undefined {
  const name = usePage((state) => state.shell.dialog);
  const incoming = usePage((state) => state.shell.incoming[0]);
  const isTaken = usePage((state) => currentDocument(state).files.some(({ name }) => name === incoming?.file.name));
  if (!incoming) return name && DIALOGS[name];
  const { file, dialog } = incoming;
  return dialog === "replace" && isTaken ? (
    <ReplaceDialog file={file} />
  ) : (
    <PreviewDialog key={file.name} file={file} />
  );
}
