import { groups, sum } from "d3";
import { Check } from "lucide-react";
import type { MouseEvent, ReactElement } from "react";
import type { Lesson } from "../../lessons/lesson.ts";
import { formatPlace } from "../../lessons/places.ts";
import { Dialog } from "../components/Dialog.tsx";
import { text } from "../messages/text.ts";
import { actions } from "../page/page.ts";
import { sharedStorage } from "../platform/web-storage.ts";
import "./course.css";
import { isDone, setOnPath, useCourse } from "./course-state.ts";
import { Gallery } from "./Gallery.tsx";
import { COURSE } from "./lessons.ts";
import { openLesson } from "./open-lesson.ts";

const words = text.course;
const PATH = COURSE.filter(({ teaching }) => teaching);

function start({ id }: Lesson): void {
  actions.showDialog(undefined);
  void openLesson({ lesson: id, step: 0 });
}

export default function CourseDialog(): ReactElement {
  const isOnPath = useCourse((course) => course.isOnPath);
  const passed = useCourse((course) => course.passed);
  const lessons = isOnPath ? PATH : COURSE;
  const latest = lessons.findIndex(({ id }) => id === sharedStorage.get("lesson"));
  const next = [...lessons.slice(Math.max(0, latest)), ...lessons].find(({ id }) => !isDone(id, passed));
  return (
    <Dialog title={words.heading} size="large">
      <div className="inline">
        {next && (
          <button type="button" className="button primary" onClick={() => start(next)}>
            {latest < 0 && next === lessons[0] ? words.begin : words.resume(`${next.number} ${next.title}`)}
          </button>
        )}
        <label className="check">
          <input type="checkbox" checked={isOnPath} onChange={() => setOnPath(!isOnPath)} />
          {words.onlyPath(
            PATH.length,
            sum(PATH, ({ teaching }) => teaching!.minutes),
          )}
        </label>
        <span className="muted">
          {words.progress(lessons.filter(({ id }) => isDone(id, passed)).length, lessons.length)}
        </span>
      </div>
      <div className="chapters">
        {groups(lessons, ({ chapter }) => chapter).map(([chapter, members]) => (
          <section key={chapter}>
            <h3>{words.chapters[chapter - 1] ?? chapter}</h3>
            <ul>
              {members.map((lesson) => (
                <LessonLink key={lesson.id} lesson={lesson} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <Gallery />
    </Dialog>
  );
}

function LessonLink({ lesson }: { lesson: Lesson }): ReactElement {
  const { id, number, title, teaching } = lesson;
  const passed = useCourse((course) => course.passed);
  function onClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    start(lesson);
  }
  return (
    <li>
      <a href={formatPlace({ lesson: id, step: 0 })} onClick={onClick}>
        <span className="muted">{number}</span> <span>{title}</span>{" "}
        {isDone(id, passed) && <Check size={14} role="img" aria-label={words.done} />}
        {teaching && <span className="badge">{words.minutes(teaching.minutes)}</span>}
      </a>
    </li>
  );
}
