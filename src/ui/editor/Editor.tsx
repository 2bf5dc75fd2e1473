import { type ReactElement, useEffect, useRef, useState } from "react";
import { ErrorBoundary } from "../components/ErrorBoundary.tsx";
import "./editor.css";
import { PlainEditor } from "./PlainEditor.tsx";
import type { EditorProps, Place } from "./props.ts";

type MonacoModule = typeof import("./MonacoEditor.tsx");

/** A plain text area at once, and Monaco as soon as it has loaded. Escape, then Tab, leaves Monaco. */
export function Editor(props: EditorProps): ReactElement {
  const monaco = useMonacoAfterFirstPaint();
  // Swapping editors in the middle of a composition would drop the half-typed Chinese word.
  const [isComposing, setComposing] = useState(false);
  const placeRef = useRef<Place>(undefined);
  const [hasFailed, setFailed] = useState(false);
  const showsMonaco = monaco !== undefined && !isComposing && !hasFailed;

  return (
    <div className="editor" data-editor={showsMonaco ? "monaco" : "plain"}>
      {showsMonaco ? (
        <ErrorBoundary fallback={null} onError={() => setFailed(true)}>
          <monaco.MonacoEditor {...props} placeRef={placeRef} />
        </ErrorBoundary>
      ) : (
        <PlainEditor
          key={`${props.documentId} ${props.generation} ${props.fileName === props.files[0]!.name ? "" : props.fileName}`}
          {...props}
          placeRef={placeRef}
          onComposing={setComposing}
        />
      )}
    </div>
  );
}

function useMonacoAfterFirstPaint(): MonacoModule | undefined {
  const [monaco, setMonaco] = useState<MonacoModule>();
  useEffect(() => {
    let timer: number | undefined;
    const load = (): void => {
      // The plain editor stays if this fails, and it is enough to work with.
      import("./MonacoEditor.tsx").then(setMonaco, console.warn);
    };
    // A frame callback runs just before the paint, and a timer set there just after it.
    const frame = requestAnimationFrame(() => (timer = window.setTimeout(load)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, []);
  return monaco;
}
