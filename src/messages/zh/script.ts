import type { scriptMessages } from "../en/script.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const script: Translation<typeof scriptMessages> = {
  noExport: (name) => write`Tidemark 中没有${name}：可能是拼错了，也可能是尚不支持的 Flink 功能。`,
  foreignImport: (name) => write`作业只能从 "tidemark" 和它自己的文件导入，不能从${name}导入。`,
  noCodeFile: (name) => write`没有可供导入的代码文件${name}。`,
  noRealClock: () =>
    "这里的时间是虚拟的，无法等待真实的时钟。请使用 ProcessFunction 的定时器，或者在数据源中使用 ctx.sleep。",
  neverExecuted: () => "脚本没有调用 env.execute()，所以什么都没有运行。",
  tooManyJobs: (most) => `一个程序最多只能依次运行 ${most} 个作业。`,
  unstable: () => "脚本再次运行时构建出了不同的作业。每个子任务都会运行一遍脚本，所以每次构建的作业必须相同。",
  syntaxError: (problem) => write`语法错误：${problem}`,
  unexpectedToken: () => "出现了意外的符号",
  expectedToken: (token) => write`出现了意外的符号，此处应为${token}`,
  unexpectedCharacter: (character) => write`出现了意外的字符${character}`,
  unexpectedEnd: () => "代码意外结束。",
  unterminatedString: () => "字符串没有结束",
  unterminatedTemplate: () => "模板字符串没有结束",
  unterminatedComment: () => "注释没有结束",
  unterminatedRegExp: () => "正则表达式没有结束",
};
