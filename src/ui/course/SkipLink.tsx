import type { ReactElement } from "react";
import { text } from "../messages/text.ts";
import { usePage } from "../page/page.ts";
import { hasLesson } from "../store/selectors.ts";
import { focusLesson } from "./lesson-focus.ts";

/** Takes the keyboard to the lesson's panel. It is visible only while it has the focus. */
export function SkipLink(): ReactElement | null {
  if (!usePage(hasLesson)) return null;
  return (
    <button className="skip-link" onClick={focusLesson}>
      {text.course.skipToLesson}
    </button>
  );
}
