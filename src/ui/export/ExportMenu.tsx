import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { text } from "../messages/text.ts";
import { downloadWorkspace } from "../saving/workspaces.ts";
import { Menu } from "../shell/Menu.tsx";
import { showDialog } from "../state/store.ts";

export function ExportMenu(): ReactElement {
  return (
    <Menu
      items={[
        [text.code.asFlinkProject, () => showDialog("flink")],
        [text.code.asWorkspaceFile, downloadWorkspace],
      ]}
    >
      <button className="button">
        <Download size={14} aria-hidden />
        {text.code.export}
      </button>
    </Menu>
  );
}
