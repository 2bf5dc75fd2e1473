import { userInfo } from "node:os";
import { createConnection } from "mysql2/promise";
import { run } from "../install.ts";
import { freePorts, launch, LOGIN, newFolder, PASSWORD, type Server } from "./launch.ts";

export async function mariadb(): Promise<Server> {
  const [folder, [port]] = [newFolder(), await freePorts(1)];
  const common = [
    "--no-defaults",
    `--user=${userInfo().username}`,
    `--datadir=${folder}/data`,
    "--innodb-log-file-size=8M",
  ];
  await run("mariadb-install-db", [...common, "--auth-root-authentication-method=normal", "--skip-test-db"]);
  // Neither its zone nor its character set is ours.
  const command = [
    "mariadbd",
    ...common,
    `--socket=${folder}/socket`,
    "--bind-address=127.0.0.1",
    `--port=${port}`,
    "--default-time-zone=+08:00",
  ];
  return launch(folder, `mysql://${LOGIN}@127.0.0.1:${port}/shop`, command, async () => {
    const root = await createConnection({ host: "127.0.0.1", port, user: "root", charset: "utf8mb4" });
    await root.query("CREATE DATABASE shop CHARACTER SET utf8mb4");
    await root.query("GRANT ALL ON shop.* TO tester@'127.0.0.1' IDENTIFIED BY ?", [PASSWORD]);
    await root.end();
  });
}
