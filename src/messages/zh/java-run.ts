import type { javaRunMessages } from "../en/java-run.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const javaRun: Translation<typeof javaRunMessages> = {
  exited: (status) => `程序调用了 System.exit(${status})。`,
  sameStrings: (text) =>
    write`这个比较的两边都是文本${text}。在 Java 中，== 和 != 判断的是两个字符串是否为同一个对象，结果取决于它们的来源。请改用 equals。`,
  arrayTooLarge: (length, most) => `这里的数组最多只能有 ${most} 个元素，而这个数组有 ${length} 个。`,
  libraryFieldAssigned: (name) => write`不支持给${name}赋值。`,
  staticFromSubtasks: (name) =>
    write`作业修改了静态字段${name}，但 main 看不到这个修改，因为和在集群上一样，每个子任务都有自己的副本。请改用 executeAndCollect 或累加器。`,
  reflection: (subject) => write`不支持对${subject}使用反射。反射只能访问你自己的类的字段、方法和构造器。`,
  noClassNamed: (name) => write`Class.forName 无法加载${name}：这个类尚不支持，或者程序没有用到它。`,
};
