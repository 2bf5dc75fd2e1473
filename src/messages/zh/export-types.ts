import type { exportTypeMessages } from "../en/export-types.ts";
import type { Translation } from "../message.ts";

export const exportTypes: Translation<typeof exportTypeMessages> = {
  wholeFields: (names) => `这次运行中 \`${names}\` 只有整数，所以 Java 使用 long。遇到其他值时作业会失败。`,
  wholeNumbers: () => "这些记录中有一个数在这次运行里只取过整数，所以它在 Java 中是 long。遇到其他值时作业会失败。",
  onlyMembers: (name) => `这次运行中这里只有枚举 \`${name}\` 的值，所以 Java 使用该枚举。遇到其他值时作业会失败。`,
};
