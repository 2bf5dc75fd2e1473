import type { javaTextMessages } from "../en/java-text.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const javaText: Translation<typeof javaTextMessages> = {
  unsupportedPattern: (part) => write`这里的正则表达式不支持${part}。`,
  slowPattern: (pattern, value) =>
    write`模式${pattern}匹配${value}时尝试的次数过多，已被停止。请检查是否有嵌套的重复，例如 (a+)+。`,
  hugePattern: () => "这个正则表达式太大了。请减小花括号中的次数，并减少嵌套的分组。",
};
