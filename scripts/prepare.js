// npm runs `prepare` before packing and when installing from a git URL, and both need a build.
// It also runs it after a plain install in a clone, which should not wait for one.
import { realpathSync } from "node:fs";
import { sep } from "node:path";
import { fail, root, succeeds } from "./commands.js";

const { INIT_CWD = root, npm_command, npm_config_ignore_scripts } = process.env;

const isPacking = npm_command === "pack" || npm_command === "publish";
const isForAnotherProject = !(realpathSync(INIT_CWD) + sep).startsWith(realpathSync(root) + sep);
// npm 10 runs `prepare` even when told to ignore scripts.
const isIgnored = npm_config_ignore_scripts === "true";

if ((isPacking || isForAnotherProject) && !isIgnored) {
  if (!succeeds("npm", ["run", "build", "--global=false", "--prefix=."])) fail("Could not build Tidemark.");
}
