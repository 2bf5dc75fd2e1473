import { exception, type Throwable } from "../../runtime/throwable.ts";
import { javaException } from "../lang/exceptions.ts";

javaException("org.apache.flink.util.FlinkException", "Exception");
javaException("org.apache.flink.util.FlinkRuntimeException", "RuntimeException");
javaException("org.apache.flink.api.common.InvalidProgramException", "RuntimeException");
javaException("org.apache.flink.api.common.functions.InvalidTypesException", "InvalidProgramException");
javaException(
  "org.apache.flink.api.common.typeutils.CompositeType.InvalidFieldReferenceException",
  "IllegalArgumentException",
);
javaException("org.apache.flink.types.NullFieldException", "RuntimeException");
javaException("java.io.NotSerializableException", "IOException");

export function invalidTypes(message: string, cause?: Throwable): Throwable {
  return exception("InvalidTypesException", message, cause);
}

export function invalidProgram(message: string, cause?: Throwable): Throwable {
  return exception("InvalidProgramException", message, cause);
}

export function illegalArgument(message: string): Throwable {
  return exception("IllegalArgumentException", message);
}

export function checkArgument(holds: boolean, message: string): void {
  if (!holds) throw illegalArgument(message);
}

export function nullField(position: number): Throwable {
  return exception("NullFieldException", `Field ${position} is null, but expected to hold a value.`);
}
