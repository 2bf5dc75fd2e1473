import type { javaFlinkMessages } from "../en/java-flink.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const javaFlink: Translation<typeof javaFlinkMessages> = {
  cannotSend: (className) =>
    write`记录里含有 ${className} 的实例，在这里无法发送给另一个任务。请把它的内容复制到列表、映射或你自己的类中。`,
  identityKey: (className) =>
    write`${className} 不能用作键，因为它没有同时重写 equals 和 hashCode。Flink 会认为它的任何两个键都不相等。请重写这两个方法，或者改用它的某个字段作键。`,
  savedClassIsGone: (className) =>
    write`保存点里有 ${className} 类的对象，但程序里已经没有这个类。状态中的类不能改名或移动。`,
  otherFieldType: (field, before, after) =>
    write`保存点里 ${field} 的类型是 ${before}，现在却是 ${after}。状态中的字段不能改变类型。请改为添加一个名字不同的字段。`,
  otherFields: (className, field) =>
    write`${className} 的字段 ${field} 是在保存点之后添加或删除的。状态中只有 POJO 可以增减字段，而 ${className} 在保存点前后并不都是 POJO。`,
  otherSerializer: (className) =>
    write`${className} 只在保存点的一侧是 POJO，所以 Flink 读取它的状态时，用的不是写入时的序列化器。`,
  pendingResult: () =>
    "asyncInvoke 返回时还没有完成它的 ResultFuture。这里没有稍后才应答的外部系统，请在这次调用中完成它，或者通过 CompletableFuture 或执行器完成。",
};
