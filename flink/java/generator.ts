import { Choices } from "../random/choices.ts";

/** Makes pieces of Java that print something. Nothing in them may differ from one run of a JVM to the next. */
export interface Generator {
  name: string;
  /** The imports that the cases need besides `java.util.*`. */
  imports?: string[];
  /** Static members that the cases share. */
  members?: string;
  /** The body of a method. An exception that leaves it is printed. */
  makeCase(choices: Choices): string;
}

/** This many of each generator's first cases are recorded, for the unit tests. */
export const RECORDED_SEEDS = Array.from({ length: 25 }, (_, place) => place + 1);

export function programOf({ imports = [], members = "", makeCase }: Generator, seeds: readonly number[]): string {
  const methods = seeds.map(
    (seed) => `static void case${seed}() throws Exception {\n${makeCase(new Choices(seed))}\n}`,
  );
  const calls = seeds.map(
    (seed) =>
      `System.out.println("\\n=== ${seed}"); try { case${seed}(); } catch (Exception e) { System.out.println(e); }`,
  );
  return [
    ...["java.util.*", ...imports].map((name) => `import ${name};`),
    "public class Cases {",
    members,
    ...methods,
    `public static void main(String[] args) {\n${calls.join("\n")}\n}\n}\n`,
  ].join("\n");
}

/** What each case printed, by its seed. */
export function outputsIn(stdout: string): Map<number, string> {
  const [, ...parts] = stdout.split(/\n=== (\d+)\n/);
  return new Map(parts.flatMap((part, place) => (place % 2 === 0 ? [[Number(part), parts[place + 1]!]] : [])));
}
