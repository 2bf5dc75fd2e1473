import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** These JVMs live for seconds, and the optimizing compiler would only take a core from them. */
export const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

export async function command(
  name: string,
  args: string[],
  cwd = ".",
  env: Record<string, string> = {},
): Promise<string> {
  try {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    return (await promisify(execFile)(name, args, options)).stdout;
  } catch (error) {
    const { code, stdout, stderr } = error as { code: unknown; stdout: string; stderr: string };
    if (code === "ENOENT")
      throw new Error(`This needs ${name}, which is not installed. Java has to be 17 or later.`, { cause: error });
    throw new Error(`${name} failed in ${cwd}:\n${stdout}${stderr}`, { cause: error });
  }
}
