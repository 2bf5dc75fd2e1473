import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asRoot, reading, testOnBoth, variableOf } from "./mysql.ts";
import { makeCertificates } from "./servers/certificates.ts";
import { expect, test as base, urlOf } from "./systems.ts";

const CIPHER = reading({
  query:
    "SELECT VARIABLE_VALUE <> '' AS encrypted FROM performance_schema.session_status WHERE VARIABLE_NAME = 'Ssl_cipher'",
});
let users = 0;

const test = base.extend({
  /** Logs in to MySQL as a new user, whose password the server has not cached. Gives the error if that fails. */
  isEncrypted: ({ run }, use, { workerIndex }) =>
    use(async (options, host = "127.0.0.1") => {
      const user = `cold_${workerIndex}_${users++}`;
      await asRoot("store", `CREATE USER ${user}@'%' IDENTIFIED BY 'first'; GRANT ALL ON shop.* TO ${user}@'%'`);
      const url = `mysql://${user}:first@${host}:${new URL(urlOf("store")).port}/shop${options}`;
      const { status, stderr, values } = await run(CIPHER, [], { TIDEMARK_CONNECTION_DB: url });
      return status === 0 ? values[0].encrypted === 1 : stderr;
    }),
});

test("MySQL takes a first login at a plain address, and each way to ask for TLS encrypts", async ({ isEncrypted }) => {
  for (const options of [
    "",
    "?ssl=true",
    "?ssl-mode=REQUIRED",
    "?sslMode=required",
    '?ssl={"rejectUnauthorized":false}',
  ])
    expect(await isEncrypted(options), options).toBe(true);
});

test("without TLS, MySQL's key is fetched only if the address allows that", async ({ isEncrypted }) => {
  expect(await isEncrypted("?ssl-mode=DISABLED")).toContain("add allowPublicKeyRetrieval=true to the address");
  expect(await isEncrypted("?ssl=false&allowPublicKeyRetrieval=true")).toBe(false);
  expect(await isEncrypted(`?socketPath=${variableOf("SOCKET", "store")}`)).toBe(false);
});

test("MySQL's certificate is checked against its authority and its host", async ({ isEncrypted, folder }) => {
  const ours = `ssl-ca=${variableOf("AUTHORITY", "store")}`;
  const other = `ssl-ca=${(await makeCertificates(folder)).authority}`;
  expect(await isEncrypted(`?ssl-mode=VERIFY_IDENTITY&${ours}`)).toBe(true);
  const resaved = join(folder, "saved on Windows.pem");
  const text = readFileSync(variableOf("AUTHORITY", "store"), "utf8");
  writeFileSync(resaved, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  expect(await isEncrypted(`?ssl-ca=${resaved}`)).toBe(true);
  // The certificate names only the IP address.
  expect(await isEncrypted(`?ssl-mode=VERIFY_CA&${ours}`, "localhost")).toBe(true);
  expect(await isEncrypted(`?ssl-mode=VERIFY_IDENTITY&${ours}`, "localhost")).toContain("is not trusted");
  for (const options of ["?ssl-mode=VERIFY_CA", `?${other}`])
    expect(await isEncrypted(options), options).toContain("is not trusted");
});

test("an address that asks for TLS never goes without", async ({ run }) => {
  const { status, stderr } = await run(reading({ query: "SELECT 1" }), [], {
    TIDEMARK_CONNECTION_DB: `${urlOf("shop")}?ssl-mode=REQUIRED`,
  });
  expect(status).toBe(1);
  expect(stderr).toContain("Its address asks for TLS, which this server does not offer.");
});

testOnBoth("a user who may only insert can write", async ({ name, run, sql }) => {
  await asRoot(
    name,
    `CREATE TABLE inbox (at TIMESTAMP NULL); CREATE USER writer@'127.0.0.1' IDENTIFIED BY 'w'; GRANT INSERT ON shop.inbox TO writer@'127.0.0.1'`,
  );
  const url = urlOf(name)
    .replace(/\/\/.*@/, "//writer:w@")
    .replace(/shop$/, "");
  const { stderr } = await run(
    `env.fromElements({ at: new Date(86_400_000) }).sinkTo(MySqlSink.of("db", { table: "shop.inbox" }));`,
    [],
    url,
  );
  expect(await sql("SELECT UNIX_TIMESTAMP(at) AS at FROM inbox"), stderr).toEqual([{ at: 86_400 }]);
});
