import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import type { StandInInfo } from "../../trace/job.ts";
import { foundName, nameForRows, standInsOf } from "../../workspace/stand-ins.ts";
import type { DataFile } from "../../workspace/workspace.ts";
import { Menu } from "../components/Menu.tsx";
import { rowWords } from "../messages/row-words.ts";
import { usePage } from "../page/page.ts";
import { currentDocument, jobOf } from "../store/selectors.ts";
import { giveRows, giveRowsTo } from "./table-files.ts";

/** Makes a file the rows of one of the job's tables or sockets. Tables that have none come first. */
export function UseAsRows({ file, onUsed }: { file: DataFile; onUsed(): void }): ReactElement | undefined {
  const document = usePage(currentDocument);
  const job = usePage(jobOf);
  const hasRows = (table: StandInInfo): number => Number(foundName(document, table) !== undefined);
  const tables = standInsOf(job).sort((a, b) => hasRows(a) - hasRows(b));
  const items = tables.map((table): [string, () => void] => [
    (hasRows(table) ? rowWords.replaceRowsOf : rowWords.useAsRowsOf)(table.table),
    () => {
      giveRows(table, { name: nameForRows(table, file), bytes: file.bytes });
      onUsed();
    },
  ]);
  const sockets = new Map(
    job?.operators.flatMap(({ source }) => (source?.origin === "socket" ? [[source.input!, source]] : [])),
  );
  for (const [name, source] of sockets)
    items.push([
      (document.sockets[name]?.length ? rowWords.replaceRowsOf : rowWords.useAsRowsOf)(name),
      () => (giveRowsTo(source, file), onUsed()),
    ]);
  const [first, second] = items;
  if (!first) return undefined;
  return second ? (
    <Menu items={items}>
      <button type="button" className="button">
        {tables.every(({ reads }) => !reads) && sockets.size === 0 ? rowWords.useForTable : rowWords.useForSource}
        <ChevronDown size={14} aria-hidden />
      </button>
    </Menu>
  ) : (
    <button type="button" className="button" onClick={first[1]}>
      {first[0]}
    </button>
  );
}
