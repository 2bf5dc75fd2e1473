import { write } from "../../messages/zh/grammar.ts";
import type * as english from "./en-code-files.ts";

export const codeFiles: typeof english.codeFiles = {
  tabs: "代码文件",
  isMain: "主文件，运行的就是它",
  hasError: "错误在这个文件中",
  menu: "文件",
  all: (files) => write`全部${files}个文件…`,
  chooseJob: "选择作业…",
  makeMain: "运行这个文件",
  rename: "重命名…",
  remove: "删除",
  arguments: "程序参数…",
  withArguments: (typed) => `参数：${typed}`,

  pasting: (name) => write`添加类${name}`,
  name: "文件名",
  code: "文件的代码",
  codeHint: "可以粘贴到这里，也可以留空，稍后在编辑器中编写。",
  add: "添加",
  chooseFiles: "选择文件…",
  renaming: (name) => write`重命名${name}`,
  nameProblems: {
    missing: (example) => write`请输入名称，例如${example}。`,
    malformed: (example) => write`名称的写法类似${example}，前面可以带目录，目录之间用斜杠分隔。`,
    otherLanguage: (example) => write`这是另一种语言的扩展名，应当与${example}的相同。`,
    taken: (name) => write`已经有名为${name}的文件了。`,
  },

  choosingJob: "选择要运行的作业",
  aboutJobs: (jobs) => write`有${jobs}个文件可以运行。以后可以从标签旁的菜单回到这里。`,
  search: "搜索文件",
  noMatch: "没有这个名称的文件。",
  isRun: "当前运行",
  run: "运行",
  runFile: (name) => write`运行${name}`,
  prune: (files) => write`删除这个作业用不到的${files}个文件`,

  shorterLink: "想缩短链接，可以删除这个作业用不到的文件。代码上方的全部文件列表里有这项操作。",

  argumentsTitle: "程序参数",
  argumentsLabel: "传给 main 的参数",
  argumentsHint: "写法与命令行相同。含空格的参数请加上引号。",
  openQuote: "有引号没有闭合。",
  save: "保存",

  replacedInCopy: (name) => write`工作区里已有另一个${name}，所以这个文件放进了工作区的副本。`,
  emptyFolder: "除了隐藏文件、测试和构建产物，里面没有别的文件。",
  noProject: (most) => write`里面没有 Java 或 TypeScript 代码，而其他文件超过了${most}个。请只选择需要的文件。`,
  tooManyInFolder: (most) => write`里面的文件超过了${most}个。请只选择一个模块的目录。`,
  tooMuchCode: (files, mebibytes) =>
    write`一个工作区最多容纳${files}个代码文件，合计${mebibytes} MiB。请只选择一个模块的目录。`,
  sameDataName: (name) => write`有几个数据文件同名，例如${name}。工作区只保留离你现在所选作业最近的那一个。`,
  tooMuchData: (files, mebibytes) => write`一个目录最多带入${files}个数据文件，合计${mebibytes} MiB。`,
  moreLeftOut: (files) => write`另有${files}个文件也没有加入。`,
};

export const javaOutput: typeof english.javaOutput = {
  printed: "打印内容",
  noJob: "程序没有运行任何作业",
  noJobHint: "main 结束前没有调用 execute()，所以没有时间线。",
  noOutput: "作业没有打印任何内容。可以在流的末尾加上 .print()。",
  whatItPrinted: "程序打印的内容",
};
