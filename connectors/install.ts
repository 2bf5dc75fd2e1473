// Fetches the servers that Debian does not have, once, into a folder that every user can read: OpenSearch refuses root.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const CONDA_PACKAGES = ["mongodb=8.3.7", "opensearch=3.5.0"];
/** MySQL needs other versions of the shared libraries than MongoDB does. */
const MYSQL_PACKAGE = "mysql-server=8.4.2";
const KAFKA_VERSION = "4.1.1";
const FOLDER = process.env.TIDEMARK_SERVERS ?? join(tmpdir(), `tidemark-servers-${userInfo().uid}`);

export async function run(command: string, args: string[], cwd?: string): Promise<string> {
  // Debian keeps its servers in a folder that is only on root's path.
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    const isMissing = error.code === "ENOENT";
    const message = isMissing
      ? `There is no ${command}. docs/contributing.md lists what these tests need.`
      : `${error.message}${error.stdout}`;
    throw new Error(message, { cause: error });
  }
}

async function once(name: string, make: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(FOLDER, name);
  if (existsSync(`${folder}.done`)) return folder;
  mkdirSync(FOLDER, { recursive: true });
  await make(folder);
  writeFileSync(`${folder}.done`, "");
  return folder;
}

/** Conda installs run one at a time, since they share a cache. */
let condaTurn: Promise<unknown> = Promise.resolve();

function condaEnvironment(packages: string[]): Promise<string> {
  const create = (prefix: string) =>
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  return (condaTurn = condaTurn.then(() => once(packages.join("-").replaceAll("=", "-"), create)));
}

export async function condaPrefix(): Promise<string> {
  const prefix = await condaEnvironment(CONDA_PACKAGES);
  // OpenSearch does not start without this.
  mkdirSync(join(prefix, "libexec/opensearch/plugins"), { recursive: true });
  return prefix;
}

export const mysqlPrefix = (): Promise<string> => condaEnvironment([MYSQL_PACKAGE]);

export function kafkaJars(): Promise<string> {
  return once(`kafka-${KAFKA_VERSION}`, (folder) => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, "pom.xml"),
      `<project><modelVersion>4.0.0</modelVersion><groupId>test</groupId><artifactId>kafka</artifactId><version>1</version>
        <dependencies><dependency>
          <groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>${KAFKA_VERSION}</version>
        </dependency></dependencies></project>`,
    );
    const goal = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";
    return run("mvn", ["--batch-mode", "--quiet", goal, "-DoutputDirectory=."], folder);
  });
}
