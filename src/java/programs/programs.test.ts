import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runJava } from "../../testing/java.ts";

// `npm run test:java -- --record` has a real JVM write each `.out` file.
const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const names = readdirSync(new URL(".", import.meta.url)).filter((name) => name.endsWith(".java"));

test.each(names)("%s prints what the JVM printed", async (name) => {
  const { stdout, failure } = await runJava({ [name]: read(name) }, { workers: 1 });
  expect(failure).toBeUndefined();
  expect(stdout).toBe(read(name.replace(/java$/, "out")));
});

test("an address is never opened", async () => {
  const { failure } = await runJava(`new java.net.URL("http://localhost/rows.txt").openStream();`);
  expect(failure.message).toMatch(/no address is contacted/);
});

test("an annotation of Lombok's that is not supported stops only the code that needs it", async () => {
  const { stdout, failure } = await runJava(`public class Job {
    static class Bag { static int most = 3; @lombok.experimental.Delegate List<String> items; }
    public static void main(String[] args) { System.out.println(Bag.most); new Bag().add("a"); }
  }`);
  expect(stdout).toBe("3\n");
  expect(failure.message).toMatch(/Delegate is not supported/);
});
