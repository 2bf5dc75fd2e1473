import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import type { StandInInfo } from "../../trace/job.ts";
import { foundName, nameForRows, standInsOf } from "../../workspace/stand-ins.ts";
import type { DataFile } from "../../workspace/workspace.ts";
import { Menu } from "../components/Menu.tsx";
import { rowWords } from "../messages/row-words.ts";
import { usePage } from "../page/page.ts";
import { currentDocument, jobOf } from "../store/selectors.ts";
import { giveRows } from "./table-files.ts";

/** Makes a file the rows of one of the job's tables. Those that have none come first. */
export function UseAsRows({ file, onUsed }: { file: DataFile; onUsed(): void }): ReactElement | undefined {
  const document = usePage(currentDocument);
  const hasRows = (table: StandInInfo): number => Number(foundName(document, table) !== undefined);
  const tables = standInsOf(usePage(jobOf)).sort((a, b) => hasRows(a) - hasRows(b));
  const items = tables.map((table): [string, () => void] => [
    (hasRows(table) ? rowWords.replaceRowsOf : rowWords.useAsRowsOf)(table.table),
    () => {
      giveRows(table, { name: nameForRows(table, file), bytes: file.bytes });
      onUsed();
    },
  ]);
  const [first, second] = items;
  if (!first) return undefined;
  return second ? (
    <Menu items={items}>
      <button type="button" className="button">
        {rowWords.useForTable}
        <ChevronDown size={14} aria-hidden />
      </button>
    </Menu>
  ) : (
    <button type="button" className="button" onClick={first[1]}>
      {first[0]}
    </button>
  );
}
