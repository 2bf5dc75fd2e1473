import type { Table } from "./templates.ts";

// What the parsers of JSON and of TypeScript say, which the engine passes on.

export const parts: Table = {
  "invalid symbol": "无效的符号",
  "invalid number format": "数字格式无效",
  "property name expected": "缺少属性名",
  "value expected": "缺少值",
  "colon expected": "缺少冒号",
  "comma expected": "缺少逗号",
  "close brace expected": "缺少右花括号",
  "close bracket expected": "缺少右方括号",
  "end of file expected": "文件本应在此结束",
  "invalid comment token": "无效的注释",
  "unexpected end of comment": "注释没有结束",
  "unexpected end of string": "字符串没有结束",
  "unexpected end of number": "数字不完整",
  "invalid unicode": "无效的 Unicode 转义",
  "invalid escape character": "无效的转义字符",
  "invalid character": "无效的字符",
  "Unexpected token": "出现了意外的符号",
  "Unexpected token, expected {0}": "出现了意外的符号，此处应为{0}",
  "Unexpected character {0}": "出现了意外的字符{0}",
  "Unterminated string constant": "字符串没有结束",
  "Unterminated template": "模板字符串没有结束",
  "Unterminated comment": "注释没有结束",
  "Unterminated regular expression": "正则表达式没有结束",
};
