import { type ReactElement, type RefObject, useLayoutEffect, useRef } from "react";
import type { EditorProps } from "./props.ts";
import { colourSql } from "./sql-colours.ts";
import { SYNTAX } from "./syntax-colours.ts";

interface SqlBackdropProps extends Pick<EditorProps, "code" | "theme"> {
  areaRef: RefObject<HTMLTextAreaElement | null>;
}

/** Each key draws all of the text anew. */
const LONGEST_COLOURED = 20_000;

/** A text area cannot colour its text, so this draws a coloured copy in its place. */
export function SqlBackdrop({ code, theme, areaRef }: SqlBackdropProps): ReactElement | null {
  const copyRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const area = areaRef.current;
    const follow = (): void => copyRef.current?.scrollTo(0, area?.scrollTop ?? 0);
    follow();
    area?.addEventListener("scroll", follow);
    return () => area?.removeEventListener("scroll", follow);
  }, [areaRef, code]);

  if (code.length > LONGEST_COLOURED) return null;
  return (
    <div ref={copyRef} className="editor-backdrop" aria-hidden>
      {colourSql(code.replace(/\r\n?/g, "\n")).map(({ text, kind }, place) =>
        kind ? (
          <span key={place} style={{ color: `#${SYNTAX[theme][kind]}` }}>
            {text}
          </span>
        ) : (
          text
        ),
      )}
      {"\n"}
    </div>
  );
}
