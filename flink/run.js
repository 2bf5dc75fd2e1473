// The checks import modules that only Vite can load, so they are bundled first. The first argument is their main.ts.
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const outDir = resolve(`flink/target/bundle-${process.pid}`);
process.on("exit", () => rmSync(outDir, { recursive: true, force: true }));
const [entry] = process.argv.splice(2, 1);
await build({ configFile: "flink/vite.config.ts", build: { outDir, ssr: entry } });
process.setSourceMapsEnabled(true);
await import(pathToFileURL(`${outDir}/main.js`).href);
