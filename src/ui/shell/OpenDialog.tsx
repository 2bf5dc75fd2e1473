import { lazy, type ReactElement } from "react";
import { FlinkDialog } from "../export/FlinkDialog.tsx";
import { GeneratorDialog } from "../intake/GeneratorDialog.tsx";
import { PasteDialog } from "../intake/PasteDialog.tsx";
import { PreviewDialog } from "../intake/PreviewDialog.tsx";
import { DeleteDialog, RenameDialog } from "../saving/WorkspaceDialogs.tsx";
import { ShareDialog } from "../sharing/ShareDialog.tsx";
import { type DialogName, usePage } from "../state/store.ts";

const ConnectorsDialog = lazy(() => import("../connectors/ConnectorsDialog.tsx"));
const CourseDialog = lazy(() => import("../course/CourseDialog.tsx"));

const DIALOGS: Record<DialogName, ReactElement> = {
  course: <CourseDialog />,
  share: <ShareDialog />,
  flink: <FlinkDialog />,
  connectors: <ConnectorsDialog showsSources />,
  sinks: <ConnectorsDialog showsSources={false} />,
  rename: <RenameDialog />,
  delete: <DeleteDialog />,
  paste: <PasteDialog />,
  generate: <GeneratorDialog />,
};

export default function OpenDialog(): ReactElement | undefined {
  const name = usePage((state) => state.dialog);
  const file = usePage((state) => state.previews[0]);
  return file ? <PreviewDialog key={file.name} file={file} /> : name && DIALOGS[name];
}
