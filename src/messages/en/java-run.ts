import { defineMessages } from "../message.ts";

/** About running Java. */
export const javaRunMessages = defineMessages("javaRun", {
  exited: (status: number) => `The program called System.exit(${status}).`,
  sameStrings: (text: string) =>
    `Both sides of this comparison are the text ${text}. In Java, == and != ask whether two strings are one object, which depends on where they came from. Write equals.`,
  arrayTooLarge: (length: number, most: number) => `An array can have ${most} items here, and this one has ${length}.`,
  libraryFieldAssigned: (name: string) => `Assigning to ${name} is not supported.`,
  staticFromSubtasks: (name: string) =>
    `The job changed the static field ${name} in a way that main cannot see, since each subtask has its own copy, as on a cluster. Use executeAndCollect or an accumulator.`,
  reflection: (subject: string) =>
    `Reflection on ${subject} is not supported. It reaches only the fields, methods and constructors of your own classes.`,
  noClassNamed: (name: string) =>
    `Class.forName cannot load ${name}, which is not supported or not used by this program.`,
});
