import type { ProjectNames } from "./names.ts";

const TEMPLATES = import.meta.glob<string>("./template/**/*", { query: "?raw", import: "default", eager: true });
export const RECORDING_PATH = "src/test/resources/playground.json";

export function filled(template: string, names: ProjectNames): string {
  return TEMPLATES[`./template/${template}`]!.replace(/\{\{(\w+)\}\}/g, (_, name: keyof ProjectNames) => names[name]);
}

export function folderOf(side: "main" | "test", { packageName }: ProjectNames): string {
  return `src/${side}/java/${packageName.replaceAll(".", "/")}`;
}

/** All of a project's `src/test`. */
export function testFiles(kind: "datastream" | "sql", names: ProjectNames, recording: string): Record<string, string> {
  const replayFolder = new RegExp(`^\\./template/(${kind}/)?replay/`);
  const replay = Object.entries(TEMPLATES).filter(([path]) => replayFolder.test(path));
  return {
    [`${folderOf("test", names)}/${names.className}Test.java`]: filled(`${kind}/JobTest.java`, names),
    [RECORDING_PATH]: recording,
    ...Object.fromEntries(replay.map(([path, text]) => [path.replace(replayFolder, "src/test/java/replay/"), text])),
  };
}
