import type { Table } from "./templates.ts";

// Why a workspace is damaged, from src/workspace. These are too plain to be tried on any other message.

export const messages: Table = {
  "A file needs a name, with no folder in it.": "文件必须有名称，且名称中不能带目录。",
  "This is not Base64.": "这不是 Base64。",
  "A file has either text or base64.": "文件必须有 text 或 base64，且只能有一个。",
  "Two files have the same name.": "有两个文件重名。",
  "The Base64 of {0} is incomplete.": "{0}的 Base64 不完整。",
  "There is no field named {0}.": "不存在名为{0}的字段。",
  "{0} is missing.": "缺少{0}。",
  "At {0}: {1}": "{0}处有误：{u1}",
  "It is not UTF-8 text.": "它不是 UTF-8 文本。",
};
