import type { javaTimeMessages } from "../en/java-time.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const javaTime: Translation<typeof javaTimeMessages> = {
  badTimePattern: (pattern) =>
    write`${pattern}不是有效的时间格式。请写成 'yyyy-MM-dd HH:mm:ss.SSS' 这样的形式，其他字母要放在引号里。`,
  unsupportedTimeLetter: (letters) => write`这里的时间格式不支持字母${letters}。`,
  unsupportedLocale: (letters, locale) =>
    write`字母${letters}取决于区域设置，而这里不支持${locale}。请使用 Locale.US，或只用数字。`,
  unsupportedZoneName: (zone) => write`不支持时区${zone}的缩写。请使用字母 XXX 或 Z 来写出它的偏移量。`,
  unsupportedTimeCall: (call) => write`这里不支持${call}。`,
  unsupportedStyle: (locale) => write`不支持区域设置${locale}的日期样式。请直接写出格式。`,
  unsupportedCalendarField: (field) => write`这里不支持 Calendar.${field}。请使用 java.time。`,
};
