import type { Table } from "./templates.ts";

// From src/formats and src/intake.

export const messages: Table = {
  "{0}, line {1}: {2}": "{f0}第{n1}行：{u2}",
  "{0}, line {1}: left out: {2}": "{f0}第{n1}行已跳过：{u2}",
  "{0}: {1} rows in all were left out.": "{f0}：共跳过{n1}行。",
  "{0}, line {1}: {2} { skipBadRows: true } leaves bad rows out.":
    "{f0}第{n1}行：{u2}传入 { skipBadRows: true } 可跳过有问题的行。",
  "{0}, line {1}: {2} Also bad: line {3}. { skipBadRows: true } leaves bad rows out.":
    "{f0}第{n1}行：{u2}第{n3}行也有问题。传入 { skipBadRows: true } 可跳过有问题的行。",
  "{0}, line {1}: {2} Also bad: lines {3}. { skipBadRows: true } leaves bad rows out.":
    "{f0}第{n1}行：{u2}第{3}行也有问题。传入 { skipBadRows: true } 可跳过有问题的行。",
  "{0}, line {1}: {2} Also bad: lines {3} and {4} more. { skipBadRows: true } leaves bad rows out.":
    "{f0}第{n1}行：{u2}第{3}行以及另外{n4}行也有问题。传入 { skipBadRows: true } 可跳过有问题的行。",
  "a cell cannot hold {0}.": "单元格无法存放{0}。",
  "there is no column {0}. The columns are: {1}.": "没有{0}这一列。现有的列：{1}。",
  "the file has {0} columns, but {1} has {2} fields.": "文件有{0}列，而{1}有{2}个字段。",
  "this could be a header ({0}) or a row ({1}). Pass { header: true } or { header: false }.":
    "这一行既像表头（{0}），又像数据（{1}）。请传入 { header: true } 或 { header: false }。",
  "two columns are named {0}. Rename one of them.": "有两列都叫{0}，请给其中一列改名。",
  '{0} could be {1} with { decimal: "{2}" } or {3} with { decimal: "{4}" }. Pass one of these options.':
    '{0}按 { decimal: "{2}" } 是{1}，按 { decimal: "{4}" } 则是{3}。请传入其中一个选项。',
  'a quoted cell is not closed properly. Inside quotes, write a quote twice ("").':
    '带引号的单元格没有正确闭合。引号内的引号要连写两个（""）。',
  "skipped {0} as a title. { skipLines: 0 } keeps it.": "{0}被当作标题跳过了。传入 { skipLines: 0 } 可保留它。",
  "taken as the header. If it is a row, pass { header: false }.":
    "已当作表头。如果它是数据，请传入 { header: false }。",
  "this looks like a row of totals, and is read like any other.": "这一行像是合计行，但仍按普通数据读取。",
  "{0} is not a number, so the column {1} is text.": "{0}不是数字，所以{1}列按文本读取。",
  "{0} is read as {1}.": "{0}被解析为{1}。",
  "this row has {0} cell, but line {1} has {2}. {3}": "这一行有{0}个单元格，而第{1}行有{2}个。{p3}",
  "this row has {0} cells, but line {1} has {2}. {3}": "这一行有{0}个单元格，而第{1}行有{2}个。{p3}",
  "The option {0} takes {1}, not {2}.": "选项{0}应为{p1}，而不是{2}。",
  "this is not one whole JSON value: {0}": "这不是一个完整的 JSON 值：{0}",
  "whole numbers with more digits than a number holds are read as text.": "位数超出 number 精度的整数按文本读取。",
  "{0}: the records are those of the list {1}.": "{f0}：记录取自列表{1}。",
  "there is no list of records in it.": "其中没有记录列表。",
  "it has several lists. Pass {0}.": "其中有多个列表，请传入{p0}。",
  "it has no list {0}. Pass {1}.": "其中没有列表{0}，请传入{p1}。",
  "it is nested more than {0} deep.": "嵌套超过了{0}层。",
  "more follows the first JSON value. If each line is a value, read it as JSON Lines.":
    "第一个 JSON 值之后还有内容。如果每行是一个值，请按 JSON Lines 读取。",
  "this is not JSON, at character {0}: {1}.": "第{0}个字符处不是合法的 JSON：{o1}。",
  "there is no encoding named {0}.": "没有名为{0}的编码。",
  'this is not {0} text. Save it as UTF-8, or name its encoding, as in { encoding: "gbk" }.':
    '这不是{0}文本。请另存为 UTF-8，或者指定编码，例如 { encoding: "gbk" }。',
  "toTimestamp takes text, not {0}. Is the field missing, empty or misspelt?":
    "toTimestamp 需要字符串，而不是{0}。字段是不是缺失、为空或者拼错了？",
  "{0} is not a real date and time.": "{0}不是有效的日期时间。",
  "{0} does not fit the format {1}.": "{0}不符合格式{1}。",
  'There is no zone {0}. Use a name such as "Europe/Berlin", or an offset such as "+08:00".':
    '没有{0}这个时区。请使用 "Asia/Shanghai" 这样的名称，或 "+08:00" 这样的偏移量。',
  "{0} is not a number, so it cannot be an epoch time.": "{0}不是数字，不能作为 Unix 时间戳。",
  "toTimestamp needs a format to read {0}. {1}": "toTimestamp 需要指定格式才能解析{0}。{p1}",
  "this is no capture that this version of Tidemark reads. Capture it again.":
    "这不是当前版本的 Tidemark 能读取的抓取文件，请重新抓取。",
  "this is not one whole record. Capture it again.": "这不是一条完整的记录，请重新抓取。",
  "word {0}": "词{n0}",
};

export const parts: Table = {
  "Put quotes around a cell that holds {0}.": "含有{0}的单元格要加上引号。",
  "Is it cut short, or a note below the table?": "它是不是被截断了，或者是表格下方的备注？",
  "true or false": "true 或 false",
  'text such as ";"': '";" 这样的字符串',
  '"." or ","': '"." 或 ","',
  "a number of lines": "行数",
  "{ path: {0} }": "{ path: {0} }",
  "{ path: {0} } or {1}": "{ path: {0} } 或{p1}",
  'Say what it counts: { format: "epoch-seconds" }, "epoch-millis" or "epoch-micros".':
    '请指明单位：{ format: "epoch-seconds" }、"epoch-millis" 或 "epoch-micros"。',
  'Pass a pattern, as in { format: "dd MMM yyyy HH:mm:ss" }.':
    '请传入格式串，例如 { format: "dd MMM yyyy HH:mm:ss" }。',
  "Say whether the day or the month comes first, as in {0} or {1}.": "请指明日在前还是月在前，例如{0}或{1}。",
};
