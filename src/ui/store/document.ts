import { programOf } from "../../languages/languages.ts";
import type { Lesson } from "../../lessons/lesson.ts";
import type { Step } from "../../workspace/guide.ts";
import {
  type Contents,
  pickContents,
  PLAIN_SETTINGS,
  type Program,
  textFile,
  type Workspace,
} from "../../workspace/workspace.ts";
import type { Example, ExampleId } from "../examples/examples.ts";
import { text } from "../messages/text.ts";

/** A workspace that is open in this tab: all that the user gave the page, and nothing that a run adds. */
export interface WorkspaceDocument extends Contents {
  id: string;
  name?: string;
  example?: ExampleId;
  /** The course's lesson, if this is its demo or its exercise. */
  lesson?: Lesson;
  steps?: Step[];
  /** What Reset goes back to. */
  original: Contents;
}

export type NewWorkspace = Partial<Workspace> & Pick<Workspace, "code">;

export function newDocument(id: string, workspace: NewWorkspace): WorkspaceDocument {
  const { name, steps, language = "typescript", code, files = [], sockets = {}, settings = PLAIN_SETTINGS } = workspace;
  const original = pickContents({ ...programOf(language, code), ...workspace, language, files, sockets, settings });
  return { id, name, steps, ...original, original };
}

export function exampleDocument({
  id,
  language,
  code,
  otherCode = [],
  files = {},
  sockets,
  failAt,
}: Example): WorkspaceDocument {
  const data = Object.entries(files).map(([name, content]) => textFile(name, content));
  const settings = failAt ? { ...PLAIN_SETTINGS, failAt } : PLAIN_SETTINGS;
  return {
    ...newDocument(id, { language, code: text.commented(code), otherCode, files: data, sockets, settings }),
    example: id,
  };
}

/** An example or a lesson is stored only while it is edited, and cannot be renamed or deleted. */
export function isBuiltIn({ example, lesson }: WorkspaceDocument): boolean {
  return example !== undefined || lesson !== undefined;
}

/** Files and sockets are compared by identity, since they may be large and are never changed in place. */
export function hasSameContents(a: Contents, b: Contents): boolean {
  return a.files === b.files && a.sockets === b.sockets && hasSameProgram(a, b);
}

export function hasSameProgram(a: Contents, b: Contents): boolean {
  return hasSameCode(a, b) && (a.settings === b.settings || JSON.stringify(a.settings) === JSON.stringify(b.settings));
}

export function hasSameCode(a: Program, b: Program): boolean {
  const hasSameOthers =
    a.otherCode.length === b.otherCode.length &&
    a.otherCode.every(
      ({ name, text }, place) => name === b.otherCode[place]!.name && text === b.otherCode[place]!.text,
    );
  return a.code === b.code && a.language === b.language && a.codeName === b.codeName && hasSameOthers;
}

export function isEdited(document: WorkspaceDocument): boolean {
  return !hasSameContents(document, document.original);
}

export function titleOf({ name, example }: Pick<WorkspaceDocument, "name" | "example">): string {
  return example ? text.examples[example] : name || text.work.untitled;
}
