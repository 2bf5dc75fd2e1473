import { userInfo } from "node:os";
import { createConnection } from "mysql2/promise";
import { mysqlPrefix, run } from "../install.ts";
import { makeCertificates } from "./certificates.ts";
import { freePorts, launch, LOGIN, newFolder, PASSWORD, type Server } from "./launch.ts";

/** The tests' user has two databases. Root has no password, and is reached at `TIDEMARK_ROOT_…`. */
async function withAccounts(folder: string, port: number, command: string[], env = {}): Promise<Server> {
  const url = `mysql://root@127.0.0.1:${port}`;
  const tester = `mysql://${LOGIN}@127.0.0.1:${port}/shop`;
  const prepare = async () => {
    const root = await createConnection({ uri: url, charset: "utf8mb4" });
    await root.query("CREATE USER tester@'127.0.0.1' IDENTIFIED BY ?", [PASSWORD]);
    for (const database of ["shop", "archive"]) {
      await root.query(`CREATE DATABASE ${database} CHARACTER SET utf8mb4`);
      await root.query(`GRANT ALL ON ${database}.* TO tester@'127.0.0.1'`);
    }
    await root.end();
    // The tests' own driver has no TLS, so it needs the password in MySQL's cache.
    await (await createConnection({ uri: tester, allowPublicKeyRetrieval: true })).end();
  };
  const server = await launch(folder, tester, command, prepare, { env });
  return { ...server, extras: { ROOT: url } };
}

/** Starts MariaDB, without TLS. */
export async function mariadb(): Promise<Server> {
  const [folder, [port]] = [newFolder(), await freePorts(1)];
  const common = [
    "--no-defaults",
    `--user=${userInfo().username}`,
    `--datadir=${folder}/data`,
    "--innodb-log-file-size=8M",
  ];
  await run("mariadb-install-db", [...common, "--auth-root-authentication-method=normal", "--skip-test-db"]);
  // The server's zone and character set both differ from ours.
  const command = [
    "mariadbd",
    ...common,
    `--socket=${folder}/socket`,
    "--bind-address=127.0.0.1",
    `--port=${port}`,
    "--default-time-zone=+08:00",
  ];
  return withAccounts(folder, port, command);
}

/**
 * Starts MySQL with its defaults, except for a certificate from a private authority. Its zone is the machine's, which
 * has summer time.
 */
export async function mysql(): Promise<Server> {
  const [folder, [port]] = [newFolder(), await freePorts(1)];
  const common = [
    `${await mysqlPrefix()}/bin/mysqld`,
    "--no-defaults",
    `--user=${userInfo().username}`,
    `--datadir=${folder}/data`,
    "--innodb-redo-log-capacity=8M",
    "--innodb-flush-method=nosync",
    "--skip-log-bin",
  ];
  const { authority, certificate, key } = await makeCertificates(folder);
  const tls = [`--ssl-cert=${certificate}`, `--ssl-key=${key}`];
  await run(common[0], [...common.slice(1), ...tls, "--initialize-insecure"]);
  const command = [
    ...common,
    ...tls,
    `--socket=${folder}/socket`,
    "--bind-address=127.0.0.1",
    `--port=${port}`,
    "--mysqlx=OFF",
  ];
  // This is Berlin's rule, in a form that needs no files.
  const server = await withAccounts(folder, port, command, { TZ: "CET-1CEST,M3.5.0,M10.5.0/3" });
  return { ...server, extras: { ...server.extras, AUTHORITY: authority, SOCKET: `${folder}/socket` } };
}
