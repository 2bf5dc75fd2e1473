import type { damageMessages, workspaceMessages } from "../en/workspace.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const workspace: Translation<typeof workspaceMessages> = {
  foreign: () => "这不是 Tidemark 工作区。",
  cutShort: () => "内容不完整或被改动过，是不是在传输途中被截断了？",
  newer: (version) => `它由更新版本的 Tidemark 创建，格式版本为 ${version}。请先升级再打开。`,
  unknownLanguage: (language) =>
    `它的语言是“${language}”，而这个 Tidemark 只有“typescript”、“sql”和“java”。更新的版本也许能打开。`,
  damaged: (problem) => `内容已损坏。${problem}`,
  tooLarge: (mebibytes) => `内容超过了 Tidemark 对这种形式的上限 ${mebibytes} MiB。`,
};

export const damage: Translation<typeof damageMessages> = {
  notUtf8: () => "它不是 UTF-8 文本。",
  notJson: (reason) => `它不是合法的 JSON：${reason}。`,
  unknownField: (path) => write`不存在名为${path}的字段。`,
  missingField: (path) => write`缺少${path}。`,
  wrongField: (path, problem) => write`${path}处有误：${problem}`,
  badFileName: () => "文件必须有名称，且名称中不能带目录。",
  badCodeName: () => "代码文件必须有名称，例如 Job.java 或 lib/time.ts。",
  sameFileName: () => "有两个文件重名。",
  textOrBase64: () => "文件必须有 text 或 base64，且只能有一个。",
  notBase64: () => "这不是 Base64。",
  incompleteBase64: (file) => write`${file}的 Base64 不完整。`,
};
