import { ArrowDown, ArrowUp, CopyPlus, Pencil, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../components/IconButton.tsx";
import { text } from "../messages/text.ts";
import { appending, ROW_EDITS, type RowEdit } from "./row-edits.ts";

const words = text.input;

interface RowToolsProps {
  name: string;
  example: string | undefined;
  row: number | undefined;
  edit(change: RowEdit): void;
  onEditCells(): void;
}

/** A prompt for the next event, and what can be done to the selected row. */
export function RowTools({ name, example, row, edit, onEditCells }: RowToolsProps): ReactElement {
  const tool = (icon: typeof Pencil, label: string, action: keyof typeof ROW_EDITS): ReactElement => (
    <IconButton icon={icon} label={label} disabled={row === undefined} onClick={() => edit(ROW_EDITS[action](row!))} />
  );
  return (
    <div className="row-tools">
      <Prompt name={name} example={example} onLines={(lines) => edit(appending(lines))} />
      <IconButton icon={Pencil} label={words.editRow} disabled={row === undefined} onClick={onEditCells} />
      {tool(ArrowUp, words.moveUp, "up")}
      {tool(ArrowDown, words.moveDown, "down")}
      {tool(CopyPlus, words.copyRow, "copy")}
      {tool(Trash2, words.deleteRow, "remove")}
    </div>
  );
}

function Prompt({
  name,
  example,
  onLines,
}: {
  name: string;
  example: string | undefined;
  onLines(lines: string[]): void;
}): ReactElement {
  const [draft, setDraft] = useState("");
  const send = (lines: string[]): void => {
    onLines(lines);
    setDraft("");
  };
  return (
    <input
      type="text"
      value={draft}
      aria-label={words.nextEvent(name)}
      placeholder={words.prompt(example)}
      onChange={({ target }) => setDraft(target.value)}
      onKeyDown={({ key, nativeEvent }) =>
        key === "Enter" && !nativeEvent.isComposing && draft.trim() !== "" && send([draft])
      }
      onPaste={(event) => {
        const pasted = event.clipboardData.getData("text");
        if (!pasted.includes("\n")) return;
        event.preventDefault();
        send((draft + pasted).trimEnd().split(/\r?\n/));
      }}
    />
  );
}

interface CellInputProps {
  label: string;
  value: string;
  isFocused: boolean;
  onCommit(typed: string): void;
  onDone(): void;
}

/** An input for a cell. Enter or leaving the cell keeps what was typed, and Escape discards it. */
export function CellInput({ label, value, isFocused, onCommit, onDone }: CellInputProps): ReactElement {
  return (
    <input
      className="cell-input"
      aria-label={label}
      defaultValue={value}
      autoFocus={isFocused}
      onFocus={({ target }) => target.select()}
      onBlur={({ target, relatedTarget }) => {
        if (target.value !== value) onCommit(target.value);
        if (!relatedTarget?.matches(".cell-input")) onDone();
      }}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === "Escape") event.currentTarget.value = value;
        if (event.key === "Escape" || (event.key === "Enter" && !event.nativeEvent.isComposing))
          event.currentTarget.closest<HTMLElement>("[role=grid]")!.focus();
      }}
    />
  );
}
