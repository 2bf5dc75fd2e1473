// A project has only the helpers' members that its job reaches. So each member has to compile with just what it brings.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { withUsedMembers } from "../src/export/flink/used-members.ts";
import { HELPERS } from "../src/export/java/library/library.ts";
import { write } from "./export-case.ts";
import type { Job } from "./jvm.ts";

const STATIC_MEMBER = /^ {4}(?:public )?static .*?(\w+) ?[(={]/gm;

/** One job for each member that a job may call. They are only compiled. */
export function helperJobs(root: string): Job[] {
  rmSync(join(root, "helpers"), { recursive: true, force: true });
  const helpers = Object.fromEntries(HELPERS);
  return [...HELPERS].flatMap(([helper, text]) =>
    Array.from(new Set(Array.from(text.matchAll(STATIC_MEMBER), ([, name]) => `${helper}.${name}`)), (member) => {
      const classes = withUsedMembers({ ...helpers, Job: member }, (name) => name !== "Job");
      const files = Object.entries(classes)
        .filter(([name]) => name !== "Job")
        .map(([name, code]) => [`${name}.java`, `package helpers.${member.replace(".", "_")};\n${code}`] as const);
      const folder = join(root, "helpers", member);
      write(folder, Object.fromEntries(files));
      return { id: `helpers/${member}`, mainClass: "", data: "", sources: files.map(([path]) => join(folder, path)) };
    }),
  );
}
