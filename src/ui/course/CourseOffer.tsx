import { X } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../components/IconButton.tsx";
import { JAVA_EXAMPLE_IDS, SQL_EXAMPLE_IDS } from "../examples/examples.ts";
import { text } from "../messages/text.ts";
import { actions, workspaces } from "../page/page.ts";
import { endOffer, useCourse } from "./course-state.ts";

const words = text.course;

/** Tells a first visitor which languages the page runs, and that there is a course. */
export function CourseOffer(): ReactElement | null {
  if (!useCourse((course) => course.isOffered)) return null;
  return (
    <aside className="notice offer welcome" aria-label={words.welcome}>
      <div>
        <p>
          {words.paste}{" "}
          <span>
            <button className="link" onClick={() => void workspaces.open(JAVA_EXAMPLE_IDS[0])}>
              {words.javaExample}
            </button>{" "}
            <button className="link" onClick={() => void workspaces.open(SQL_EXAMPLE_IDS[0])}>
              {words.sqlExample}
            </button>
          </span>
        </p>
        <p>
          {words.offer}{" "}
          <button className="link" onClick={() => actions.showDialog("course")}>
            {words.takeOffer}
          </button>
        </p>
      </div>
      <IconButton icon={X} label={words.declineOffer} onClick={endOffer} />
    </aside>
  );
}
