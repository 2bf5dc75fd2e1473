import { defineMessages } from "../message.ts";

/** About Flink's DataStream API in Java. */
export const javaFlinkMessages = defineMessages("javaFlink", {
  cannotSend: (className: string) =>
    `A record holds an instance of ${className}, which cannot be sent to another task here. Copy its contents into a list, a map or a class of your own.`,
  identityKey: (className: string) =>
    `${className} cannot be a key, because it does not override both equals and hashCode. Flink would find no two of its keys equal. Override both, or key by one of its fields.`,
  savedClassIsGone: (className: string) =>
    `The savepoint holds objects of the class ${className}, which the program no longer has. A class in state cannot be renamed or moved.`,
  otherFieldType: (field: string, before: string, after: string) =>
    `The savepoint holds ${field} as ${before}, and it is now ${after}. A field in state cannot change its type. Add a field with another name instead.`,
  otherFields: (className: string, field: string) =>
    `The field ${field} of ${className} was added or removed after the savepoint. Only a POJO in state can gain or lose fields, and ${className} is not one on both sides.`,
  otherSerializer: (className: string) =>
    `${className} is a POJO on only one side of the savepoint, so Flink would read its state with another serializer than wrote it.`,
  pendingResult: () =>
    "asyncInvoke returned without completing its ResultFuture. There is no other system to answer later here, so complete it within the call, or from a CompletableFuture or an executor.",
});
