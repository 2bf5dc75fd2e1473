import { hexOf } from "../../../jdk/characters.ts";
import type { JavaArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import { stackTraceText } from "../../runtime/stack-trace.ts";
import type { Throwable } from "../../runtime/throwable.ts";
import { isBlank } from "../lang/chars.ts";
import { streamOfIterable } from "../util/streams/sources.ts";
import type { Text } from "./classes.ts";

// Flink has helpers with the same names as those of Commons Lang, and an IDE often imports these instead.

javaClass("final class org.apache.flink.util.StringUtils", {
  "static boolean isNullOrWhitespaceOnly(String)": (text: Text) => isBlank(text ?? ""),
  "static String byteToHexString(byte[])": ({ items }: JavaArray<number>) => hexOf(Uint8Array.from(items)),
});

javaClass("final class org.apache.flink.util.ExceptionUtils", {
  "static String stringifyException(Throwable)": (thrown: Throwable | null) =>
    thrown ? stackTraceText(thrown) : "(null)",
});

javaClass("final class org.apache.flink.util.IterableUtils", {
  "static <E> Stream<E> toStream(Iterable<E>)": streamOfIterable,
});
