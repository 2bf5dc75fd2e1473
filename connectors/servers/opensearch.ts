import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { condaPrefix, run } from "../install.ts";
import { freePorts, launch, newFolder, QUICK_START, type Server } from "./launch.ts";

const NOBODY = 65534;

export async function openSearch(): Promise<Server> {
  const prefix = await condaPrefix();
  const [folder, [port, transport]] = [newFolder(), await freePorts(2)];
  const home = `${prefix}/libexec/opensearch`;
  cpSync(`${home}/config`, `${folder}/config`, { recursive: true, dereference: true });
  for (const name of ["logs", "tmp"]) mkdirSync(`${folder}/${name}`);
  const jvmOptions = `${folder}/config/jvm.options`;
  writeFileSync(jvmOptions, readFileSync(jvmOptions, "utf8").replaceAll("logs/", `${folder}/logs/`));
  const isRoot = userInfo().uid === 0;
  if (isRoot) await run("chown", ["-R", `${NOBODY}:${NOBODY}`, folder]);
  const settings = {
    "network.host": "127.0.0.1",
    "http.port": port,
    "transport.port": transport,
    "discovery.type": "single-node",
    "path.data": `${folder}/data`,
    "path.logs": `${folder}/logs`,
    "cluster.routing.allocation.disk.threshold_enabled": false,
  };
  const env = {
    OPENSEARCH_JAVA_HOME: `${prefix}/lib/jvm`,
    OPENSEARCH_PATH_CONF: `${folder}/config`,
    OPENSEARCH_TMPDIR: `${folder}/tmp`,
    OPENSEARCH_JAVA_OPTS: `-Xms256m -Xmx256m ${QUICK_START}`,
  };
  const url = `http://127.0.0.1:${port}`;
  const isHealthy = async () => {
    const response = await fetch(`${url}/_cluster/health?wait_for_status=yellow&timeout=1s`);
    if (!response.ok) throw new Error(await response.text());
  };
  const command = [`${home}/bin/opensearch`, ...Object.entries(settings).map(([name, value]) => `-E${name}=${value}`)];
  return launch(folder, url, command, isHealthy, { env, ...(isRoot && { uid: NOBODY, gid: NOBODY }) });
}
