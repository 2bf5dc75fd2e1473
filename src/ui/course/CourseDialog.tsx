import { groups, sum } from "d3";
import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { LANGUAGES } from "../../languages/languages.ts";
import type { Lesson } from "../../lessons/lesson.ts";
import { lessonsOn, originalId, versionsOf } from "../../lessons/paths.ts";
import { formatPathLink, formatPlace } from "../../lessons/places.ts";
import { Dialog } from "../components/Dialog.tsx";
import "../components/form-switch.css";
import { lessonWords } from "../messages/lesson-words.ts";
import { actions } from "../page/page.ts";
import { sharedStorage } from "../platform/web-storage.ts";
import "./course.css";
import { choosePath, isDone, useCourse } from "./course-state.ts";
import { Gallery } from "./Gallery.tsx";
import { COURSE } from "./lessons.ts";
import { openLesson } from "./open-lesson.ts";

const words = lessonWords.list;
const PATHS = [undefined, "typescript", "java", "sql"] as const;

function start({ id }: Lesson): void {
  actions.showDialog(undefined);
  void openLesson({ lesson: id, step: 0 });
}

export default function CourseDialog(): ReactElement {
  const path = useCourse((course) => course.path);
  const passed = useCourse((course) => course.passed);
  const lessons = lessonsOn(COURSE, path);
  const isPassed = (lesson: Lesson): boolean => isDone(originalId(lesson), passed);
  const latest = COURSE.find(({ id }) => id === sharedStorage.get("lesson"));
  const from = lessons.findIndex((lesson) => latest && originalId(lesson) === originalId(latest));
  const open = [...lessons.slice(Math.max(0, from)), ...lessons].find((lesson) => !isPassed(lesson));
  // With no path chosen, the learner goes on in the language of their last lesson.
  const next =
    (open && !path && versionsOf(COURSE, open).find(({ language }) => language === latest?.language)) || open;
  const link = path && new URL(formatPathLink(path), location.href).href;
  return (
    <Dialog title={words.heading} size="large">
      <div className="form-switch paths" role="group" aria-label={words.path}>
        {PATHS.map((each) => (
          <button key={each ?? ""} type="button" aria-pressed={each === path} onClick={() => choosePath(each)}>
            {each ? words.pathIn(LANGUAGES[each].name) : words.all}
          </button>
        ))}
      </div>
      <p className="muted">
        {path
          ? words.aboutPath(
              lessons.length,
              sum(lessons, ({ teaching }) => teaching!.minutes),
            )
          : words.aboutAll}{" "}
        {link && (
          <a className="link" href={link}>
            {link}
          </a>
        )}
      </p>
      <div className="inline">
        {next && (
          <button type="button" className="button primary resume" onClick={() => start(next)}>
            {from < 0 && open === lessons[0] ? words.begin : words.resume(`${next.number} ${next.title}`)}
          </button>
        )}
        <span className="muted">{words.progress(lessons.filter(isPassed).length, lessons.length)}</span>
      </div>
      <div className="chapters">
        {groups(lessons, ({ chapter }) => chapter).map(([chapter, members]) => (
          <section key={chapter}>
            <h3>{words.chapters[chapter - 1] ?? chapter}</h3>
            <ul>
              {members.map((lesson) => (
                <LessonRow key={lesson.id} lesson={lesson} isOnPath={path !== undefined} isPassed={isPassed(lesson)} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <Gallery />
    </Dialog>
  );
}

/** On a path it shows the lesson's minutes, and in the whole list a link to its Java version. */
function LessonRow({
  lesson,
  isOnPath,
  isPassed,
}: {
  lesson: Lesson;
  isOnPath: boolean;
  isPassed: boolean;
}): ReactElement {
  const { number, title, teaching } = lesson;
  const others = isOnPath ? [] : versionsOf(COURSE, lesson).slice(1);
  return (
    <li>
      <LessonLink lesson={lesson}>
        <span className="muted">{number}</span> <span>{title}</span>{" "}
        {isPassed && <Check size={14} role="img" aria-label={words.done} />}
        {isOnPath && <span className="badge">{words.minutes(teaching!.minutes)}</span>}
      </LessonLink>
      {others.map((version) => (
        <LessonLink
          key={version.id}
          lesson={version}
          label={words.inLanguage(number, LANGUAGES[version.language].name)}
        >
          <span className="badge">{LANGUAGES[version.language].name}</span>
        </LessonLink>
      ))}
    </li>
  );
}

function LessonLink({
  lesson,
  label,
  children,
}: {
  lesson: Lesson;
  label?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <a
      href={formatPlace({ lesson: lesson.id, step: 0 })}
      aria-label={label}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        start(lesson);
      }}
    >
      {children}
    </a>
  );
}
