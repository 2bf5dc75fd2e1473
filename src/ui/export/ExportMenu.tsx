import { Download } from "lucide-react";
import { memo, type ReactElement } from "react";
import { Menu } from "../components/Menu.tsx";
import { text } from "../messages/text.ts";
import { actions, downloadWorkspace } from "../page/page.ts";

export const ExportMenu = memo(function ExportMenu(): ReactElement {
  return (
    <Menu
      items={[
        [text.code.asFlinkProject, () => actions.showDialog("flink")],
        [text.code.asWorkspaceFile, downloadWorkspace],
      ]}
    >
      <button className="button">
        <Download size={14} aria-hidden />
        {text.code.export}
      </button>
    </Menu>
  );
});
