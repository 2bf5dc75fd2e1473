import { write } from "../../messages/zh/grammar.ts";
import type { flinkExport as english } from "./en-export.ts";

const WAYS_OUT = "请只用一部分数据导出，或者下载工作区后运行 `tidemark export FILE --out DIR`，命令行的上限更高。";

export const flinkExport: typeof english = {
  title: "导出 Flink 项目",
  about: {
    typescript: "把作业转换成 Java，生成适用于 Flink 2.2 的 Maven 项目，并附带一个以本次运行结果为预期的测试。",
    sql: "把脚本原样放进适用于 Flink 2.2 的 Maven 项目，并附带一个以本次运行结果为预期的测试。",
    java: "把你的类原样放进 Flink 的 Maven 项目，并附带一个以本次运行结果为预期的测试。",
  },
  steps: {
    running: "正在等待运行结束…",
    loading: "正在加载转换器…",
    translating: "正在转换成 Java…",
    packing: "正在打包…",
  },
  obstacles: {
    halted: "作业已暂停，而生成项目需要一次完整的运行。请先运行。",
    failed: "作业运行失败，而生成项目需要一次成功的运行。请先修正下面的错误，再重新导出。",
    untraced: `这次运行的数据太多，没有追踪，而项目中的测试要根据追踪生成。${WAYS_OUT}`,
    noQuery: "这段代码没有启动作业，所以没有可导出的内容。SQL 需要 `SELECT` 或 `INSERT INTO`，Java 需要 `execute()`。",
    held: "项目会泄露本课问题的答案。请先回答，再重新导出。",
    notLoaded: "转换器没能加载，它不能离线使用。请检查网络连接，刷新页面后重新导出。",
  },
  tooLarge: (limit) => write`这次运行的输入和结果合计超过${limit}条，超出了页面的导出上限。${WAYS_OUT}`,
  failed: (reason) => `项目没能生成。${reason}`,
  complete: {
    typescript: "所有代码都已转换。",
    sql: "Flink 会原样运行这个脚本。测试不连接任何服务器，而 jar 包会连接脚本中写明的服务器。",
    java: "Flink 会原样运行你的代码。测试不连接任何服务器，而 jar 包会连接代码中写明的服务器。",
  },
  refusals: "未转换",
  aboutRefusals: "每一处都成为带标记、会抛出异常的方法。可以在这里修改代码，也可以用 Java 补写该方法。",
  notes: "注意事项",
  files: "文件",
  cutShort: (size) => write`这里只显示文件的开头，压缩包中有完整的${size}。`,
  next: "然后在解压出的文件夹中运行（需要 Java 17 和 Maven）",
  commands: {
    test: "检查 Flink 是否给出相同的结果",
    package: "构建 jar 包",
    run: "把作业提交到你的集群",
  },
  download: (size) => `下载压缩包（${size}）`,
};
