import type { javaTextMessages } from "../en/java-text.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const javaText: Translation<typeof javaTextMessages> = {
  unsupportedPattern: (part) => write`这里的正则表达式不支持${part}。`,
  slowPattern: (pattern, value) =>
    write`模式${pattern}匹配${value}时尝试的次数过多，已被停止。请检查是否有嵌套的重复，例如 (a+)+。`,
  hugePattern: () => "这个正则表达式太大了。请减小花括号中的次数，并减少嵌套的分组。",
  tooLarge: (what, most) => write`${what}的结果太大了。这里最多允许${most}。`,
  characterCount: (count) => `${count.toLocaleString("en-US")} 个字符`,
  digitCount: (count) => `${count.toLocaleString("en-US")} 位数字`,
  noNetwork: (address) => write`无法打开${address}，因为这里不会连接任何地址。请改为读取文件。`,
  unsupportedCharset: (name, known) => write`这里不支持字符集${name}。支持的有：${known}。`,
  unsupportedLocale: (locale) => write`这里无法按区域设置${locale}格式化数字。请使用 Locale.US 或 Locale.ROOT。`,
  noThreads: () => "这里不支持 Thread.start，因为一次运行中的事件只有一种顺序。请直接调用这段代码，或使用定时器。",
  unsupportedFormat: (part) => write`这里的格式不支持${part}。`,
  unsupportedDigest: (name) => write`这里不支持摘要算法${name}。支持 MD5、SHA-1 和 SHA-2。`,
};
