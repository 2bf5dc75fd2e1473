import type { ProjectNames } from "./names.ts";

const TEMPLATES = import.meta.glob<string>("./template/**/*", { query: "?raw", import: "default", eager: true });
export const RECORDING_PATH = "src/test/resources/playground.json";

export function filled(template: string, names: ProjectNames, more: Record<string, string> = {}): string {
  const values: Record<string, string> = { ...names, mainClass: `${names.packageName}.${names.className}`, ...more };
  return TEMPLATES[`./template/${template}`]!.replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name]!);
}

export function folderOf(side: "main" | "test", { packageName }: ProjectNames): string {
  return `src/${side}/java/${packageName.replaceAll(".", "/")}`;
}

/** The replay is written for Flink 2, which moved source and sink functions to packages named `legacy`. */
export function replayFiles(kind: "datastream" | "sql", major: 1 | 2): Record<string, string> {
  const replayFolder = new RegExp(`^\\./template/(${kind}/|flink-${major}/)?replay/`);
  return Object.fromEntries(
    Object.entries(TEMPLATES)
      .filter(([path]) => replayFolder.test(path))
      .map(([path, text]) => [
        path.replace(replayFolder, "src/test/java/replay/"),
        major === 1 ? text.replaceAll(".legacy.", ".") : text,
      ]),
  );
}

/** All of a project's `src/test`. */
export function testFiles(kind: "datastream" | "sql", names: ProjectNames, recording: string): Record<string, string> {
  return {
    [`${folderOf("test", names)}/${names.className}Test.java`]: filled(`${kind}/JobTest.java`, names),
    [RECORDING_PATH]: recording,
    ...replayFiles(kind, 2),
  };
}
