import type { javaFlinkMessages } from "../en/java-flink.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

export const javaFlink: Translation<typeof javaFlinkMessages> = {
  cannotSend: (className) =>
    write`记录里含有 ${className} 的实例，在这里无法发送给另一个任务。请把它的内容复制到列表、映射或你自己的类中。`,
  identityKey: (className) =>
    write`${className} 不能用作键，因为它没有同时重写 equals 和 hashCode。Flink 会认为它的任何两个键都不相等。请重写这两个方法，或者改用它的某个字段作键。`,
  pendingResult: () =>
    "asyncInvoke 返回时还没有完成它的 ResultFuture。这里没有稍后才应答的外部系统，请在这次调用中完成它，或者通过 CompletableFuture 或执行器完成。",
};
