import { defineMessages } from "../message.ts";

export const javaCollectionMessages = defineMessages("javaCollections", {
  endlessWait: (call: string) =>
    `${call} would wait here for another thread, but a job's own code has only one. Tasks run as soon as they are submitted.`,
  fullCache: (size: number) =>
    `This cache has passed its maximumSize of ${size}. Which entries Guava would evict is not supported here, so raise that size.`,
  jsonSetting: (setting: string) => `${setting} is not supported here. It would change how JSON is read or written.`,
  jsonType: (library: string, type: string) =>
    `${library} cannot convert the class ${type} here. Use text or a number in its place.`,
});
