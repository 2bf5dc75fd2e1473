import type { javaCollectionMessages } from "../en/java-collections.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const javaCollections: Translation<typeof javaCollectionMessages> = {
  endlessWait: (call) => write`${call}会在这里等待另一个线程，但作业自己的代码只有一个线程。任务一提交就会运行。`,
  fullCache: (size) =>
    write`这个缓存已超过它的 maximumSize，即${size}。这里不支持按 Guava 的方式淘汰条目，请调大这个上限。`,
  jsonSetting: (setting) => write`这里不支持${setting}。它会改变 JSON 的读写方式。`,
  jsonType: (library, type) => write`${library}在这里无法转换${type}类。请改用文本或数字。`,
};
