import type { runnerMessages } from "../en/runner.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const runner: Translation<typeof runnerMessages> = {
  readOnlyOnce: (input) =>
    write`${input}只能读取一次，因此无法从最初的记录得知表的列。请用 Schema.newBuilder().column(…) 列出各列，或用 returns(…) 声明流的类型。`,
  noAnswer: (seconds) =>
    `运行已中止：${seconds} s 内没有任何响应。可能是电脑太忙，也可能是代码永远不会结束。下次修改时会重新运行。`,
  notCompiled: () => "编译代码用时过长，可能是电脑太忙。下次修改时会重试。",
  noWorkers: () => "浏览器没有启动运行作业所需的 worker。下次修改时会重试。",
  noJava: () => "页面中运行 Java 的部分没能加载。请检查网络连接，然后刷新页面。",
  noTables: () => "页面中运行 SQL 的部分没能加载。请检查网络连接，然后刷新页面。",
  tooManyLines: (limit) =>
    write`运行已中止：结果和日志达到${limit}行，超出了页面能显示的范围。请减少打印，或者在命令行中运行。`,
  broken: () => "运行已中止：worker 返回了无法识别的内容。",
  tooLargeToTrace: () => "数据太多，无法追踪",
  missingFile: (name, known) =>
    write`没有名为${name}的文件。请把它拖到页面上，或者点击“添加数据”。${known.length > 0 ? `现有的文件：${known.join("、")}。` : ""}`,
  uncaptured: () => "这个数据源读取外部系统。先抓取一次数据，之后每次运行都会重放这些数据。",
};
