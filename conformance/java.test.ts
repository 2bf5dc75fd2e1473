import { expect, test } from "vitest";
import { runJava } from "../src/testing/java.ts";
import { readerOf } from "../src/testing/run.ts";
import { javaCases } from "./java-cases.ts";

test.each(javaCases.map((each) => [each.name, each]))(
  "%s does as Flink did",
  async (_, { code, socket, files, problemWith }) => {
    const readInput = async (source) =>
      source.origin === "socket" ? { bytes: new TextEncoder().encode(socket) } : readerOf(files)(source);
    const { stdout, failure } = await runJava(code, { workers: 2, readInput });
    expect(problemWith(stdout, failure?.message)).toBeUndefined();
  },
);
