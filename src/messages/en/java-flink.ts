import { defineMessages } from "../message.ts";

/** About Flink's DataStream API in Java. */
export const javaFlinkMessages = defineMessages("javaFlink", {
  cannotSend: (className: string) =>
    `A record holds an instance of ${className}, which cannot be sent to another task here. Copy its contents into a list, a map or a class of your own.`,
  identityKey: (className: string) =>
    `${className} cannot be a key, because it does not override both equals and hashCode. Flink would find no two of its keys equal. Override both, or key by one of its fields.`,
  pendingResult: () =>
    "asyncInvoke returned without completing its ResultFuture. There is no other system to answer later here, so complete it within the call, or from a CompletableFuture or an executor.",
});
