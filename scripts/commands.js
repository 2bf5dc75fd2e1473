// These scripts are plain JavaScript because they run before anything is installed.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a command in the project's root and says whether it succeeded. */
export function succeeds(command, args, env = {}) {
  // Progress goes to standard error, which leaves standard output to `npm pack --json`.
  const options = { cwd: root, stdio: ["inherit", 2, 2], env: { ...process.env, ...env } };
  // On Windows, npm and npx are batch files, which only a shell can start.
  const { status } =
    process.platform === "win32"
      ? spawnSync([command, ...args].join(" "), { ...options, shell: true })
      : spawnSync(command, args, options);
  return status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
