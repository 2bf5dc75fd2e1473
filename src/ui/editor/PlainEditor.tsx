import { type ReactElement, type RefObject, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { EditorProps, Place } from "./props.ts";
import { useRevealRequest } from "./use-reveal-request.ts";

interface PlainEditorProps extends EditorProps {
  /** Receives the user's place when this editor goes away. */
  placeRef: RefObject<Place | undefined>;
  onComposing(isComposing: boolean): void;
}

type BackdropModule = typeof import("./SqlBackdrop.tsx");

const NAVIGATION_KEY = /^(Arrow|Page|Home$|End$)/;

export function PlainEditor(props: PlainEditorProps): ReactElement {
  const { code, label, revealRequest, placeRef, onChange, onCursorLine, onComposing } = props;
  const areaRef = useRef<HTMLTextAreaElement>(null);
  const isSql = props.language === "sql";
  const [backdrop, setBackdrop] = useState<BackdropModule>();

  useEffect(() => {
    if (isSql) import("./SqlBackdrop.tsx").then(setBackdrop, console.warn);
  }, [isSql]);

  useLayoutEffect(() => {
    const area = areaRef.current;
    return () => {
      if (area) placeRef.current = placeIn(area);
    };
  }, [placeRef]);

  useRevealRequest(revealRequest, ({ line, column, isQuiet }) => {
    if (areaRef.current && !isQuiet) moveCaretTo(areaRef.current, line, column);
  });

  return (
    <>
      {isSql && backdrop && <backdrop.SqlBackdrop code={code} theme={props.theme} areaRef={areaRef} />}
      <textarea
        ref={areaRef}
        className="editor-plain"
        aria-label={label}
        value={code}
        readOnly={props.isReadOnly}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        onChange={(event) => onChange(event.target.value)}
        onClick={(event) => onCursorLine(...caretPosition(event.currentTarget))}
        onKeyUp={(event) => NAVIGATION_KEY.test(event.key) && onCursorLine(...caretPosition(event.currentTarget))}
        onCompositionStart={() => onComposing(true)}
        onCompositionEnd={() => onComposing(false)}
      />
    </>
  );
}

function placeIn(area: HTMLTextAreaElement): Place {
  const isBackward = area.selectionDirection === "backward";
  return {
    anchor: isBackward ? area.selectionEnd : area.selectionStart,
    caret: isBackward ? area.selectionStart : area.selectionEnd,
    scrollTop: area.scrollTop,
    hasFocus: document.activeElement === area,
  };
}

function caretPosition(area: HTMLTextAreaElement): [line: number, column: number] {
  const lines = area.value.slice(0, placeIn(area).caret).split("\n");
  return [lines.length, lines.at(-1)!.length + 1];
}

function moveCaretTo(area: HTMLTextAreaElement, line: number, column = 1): void {
  const linesAbove = area.value.split("\n").slice(0, line - 1);
  const offset = linesAbove.reduce((sum, text) => sum + text.length + 1, column - 1);
  // A text area scrolls to its caret only as it gains the focus.
  area.blur();
  area.setSelectionRange(offset, offset);
  area.focus();
}
