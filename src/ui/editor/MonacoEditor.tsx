import { type ReactElement, type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { CodeView } from "./code-view.ts";
import type { EditorProps, Place } from "./props.ts";
import { setTheme } from "./themes.ts";
import { useRevealRequest } from "./use-reveal-request.ts";

interface MonacoEditorProps extends EditorProps {
  placeRef: RefObject<Place | undefined>;
}

/** Keeps a `CodeView` in step with the props. */
export function MonacoEditor(props: MonacoEditorProps): ReactElement {
  const { code, fileName, files, language, documentId, generation, theme, label, isReadOnly, placeRef } = props;
  const { error, highlightedLine, highlightedRanges, keepsHighlight, revealRequest } = props;
  const hostRef = useRef<HTMLDivElement>(null);
  const viewRef = useRef<CodeView>(undefined);

  const onChange = useEffectEvent(props.onChange);
  const onCursorLine = useEffectEvent(props.onCursorLine);
  const onTypeErrors = useEffectEvent(props.onTypeErrors);
  const currentDocument = useEffectEvent(() => ({ documentId, generation, fileName, files, language }));

  useLayoutEffect(() => setTheme(theme), [theme]);

  useLayoutEffect(() => {
    if (!hostRef.current) return;
    const view = new CodeView(hostRef.current, currentDocument(), { onChange, onCursorLine, onTypeErrors });
    if (placeRef.current) view.resumeAt(placeRef.current);
    viewRef.current = view;
    return () => view.dispose();
  }, [placeRef]);

  // A passive effect could run after the next keystroke, and would undo it.
  useLayoutEffect(
    () => viewRef.current?.show({ documentId, generation, fileName, files, language }),
    [documentId, generation, fileName, files, language],
  );

  useEffect(() => viewRef.current?.configure(label, isReadOnly), [label, isReadOnly]);
  // Edits drag marks along, so they are put back on their lines whenever the code changes.
  useEffect(() => viewRef.current?.markError(error), [error, documentId, fileName, code]);
  useEffect(() => {
    if (!keepsHighlight) viewRef.current?.highlight(highlightedLine, highlightedRanges);
  }, [highlightedLine, highlightedRanges, keepsHighlight, documentId, generation, fileName, code]);
  const lines = highlightedRanges?.flatMap((range) => [range.startLineNumber, range.endLineNumber]);
  const [firstLine, lastLine] = lines ? [Math.min(...lines), Math.max(...lines)] : [highlightedLine];
  useEffect(() => viewRef.current?.bringIntoSight(firstLine, lastLine), [firstLine, lastLine, fileName]);
  useRevealRequest(revealRequest, ({ line, column, isQuiet }) =>
    isQuiet ? viewRef.current?.bringIntoSight(line) : viewRef.current?.moveCaretTo(line, column),
  );

  return <div ref={hostRef} className="editor-monaco" />;
}
