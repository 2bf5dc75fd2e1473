import { expect, test } from "vitest";
import { Connections } from "../connections.ts";
import { settingsOf } from "./address.ts";
import { valueFor } from "./column-values.ts";
import { tableName } from "./names.ts";
import { subqueryOf } from "./subquery.ts";

const ALL = "\nLIMIT 18446744073709551615";

test.each([
  ["SELECT n FROM t ORDER BY n;; ", `SELECT n FROM t ORDER BY n${ALL}`],
  ["select n from t order by n -- no limit", `select n from t order by n -- no limit${ALL}`],
  ["SELECT `limit`, 'it\\'s )' FROM t ORDER BY t.limit", `SELECT \`limit\`, 'it\\'s )' FROM t ORDER BY t.limit${ALL}`],
  ["(SELECT 1 LIMIT 1) UNION (SELECT 2) ORDER BY 1", `(SELECT 1 LIMIT 1) UNION (SELECT 2) ORDER BY 1${ALL}`],
  ["((SELECT n FROM t ORDER BY n))", `SELECT n FROM t ORDER BY n${ALL}`],
  ["SELECT n FROM t ORDER BY n FOR SHARE", `SELECT n FROM t ORDER BY n ${ALL} FOR SHARE`],
  ["SELECT n FROM t /*!50000 ORDER BY n */", `SELECT n FROM t /*!50000 ORDER BY n */${ALL}`],
  ["SELECT n FROM t FOR SYSTEM_TIME ALL ORDER BY offset", `SELECT n FROM t FOR SYSTEM_TIME ALL ORDER BY offset${ALL}`],
  ["SELECT n FROM t ORDER BY n OFFSET 1 ROWS", "SELECT n FROM t ORDER BY n OFFSET 1 ROWS"],
  ["SELECT n FROM t ORDER BY n LIMIT 3", "SELECT n FROM t ORDER BY n LIMIT 3"],
  ["SELECT n FROM t ORDER BY n FETCH FIRST 3 ROWS ONLY", "SELECT n FROM t ORDER BY n FETCH FIRST 3 ROWS ONLY"],
])("an order is kept by a limit: %s", (query, text) => {
  expect(subqueryOf(query)).toEqual({ text, isOrdered: true });
});

test.each(["SELECT RANK() OVER (ORDER BY n) FROM t", "SELECT 'ORDER BY' FROM t # ORDER BY n", "SELECT 1; SELECT 2"])(
  "a query with no order of its own stays as it is: %s",
  (text) => expect(subqueryOf(text)).toEqual({ text, isOrdered: false }),
);

test.each([
  ["shop.orders", "`shop`.`orders`"],
  ["`a.b`.`c``d`", "`a.b`.`c``d`"],
  ["a.b.c", "`a.b.c`"],
  ["`a`; DROP TABLE `b`", "```a``; DROP TABLE ``b```"],
  ["`a``", "```a`````"],
])("a table's name stays a name: %s", (table, name) => expect(tableName(table)).toBe(name));

test.each([
  ["useSSL=true", "the option useSSL, which is not known. It can have ssl-mode, ssl-ca,"],
  ["multipleStatements=true", "the option multipleStatements, which is not known"],
  ["ssl-mode=REQUIRD", "ssl-mode must be one of DISABLED, PREFERRED, REQUIRED"],
  ["ssl=yes", "ssl must be one of true, false"],
  ["ssl", "ssl must be one of true, false"],
  ["ssl={ca:secret}", "starts like JSON but is not"],
  ["ssl=false&ssl-mode=REQUIRED", "sets TLS twice"],
  ["ssl-mode=REQUIRED&sslmode=DISABLED", "the option ssl-mode twice"],
  ["ssl-mode=DISABLED&ssl-ca=package.json", "does not use TLS"],
  ["ssl-ca=missing.pem", "cannot be read (ENOENT)"],
  ["ssl-ca=package.json", "no certificate in PEM format"],
  ["charset=latin1", "charset must be one of utf8mb4, utf8"],
])("an address with ?%s is refused", (options, message) => {
  const connections = new Connections("none.json", { TIDEMARK_CONNECTION_DB: `mysql://u:p@host/db?${options}` });
  expect(() => settingsOf(connections.addressOf("db", "mysql"))).toThrow(message);
});

test("an option of the driver's that had no effect still has none", () => {
  const connections = new Connections("none.json", { TIDEMARK_CONNECTION_DB: "mysql://u:p@host/db?timezone=local" });
  expect(settingsOf(connections.addressOf("db", "mysql")).zone).toBeUndefined();
});

test.each([
  ["2026-03-01T23:59:59.999 ", "datetime", "2026-03-01T23:59:59"],
  ["20260301235959.999", "datetime(1)", "20260301235959.9"],
  ["2026-03-02T07:59:59.999+0800", "date", "2026-03-01 23:59:59"],
  ["2026-03-02 07:59+08", "timestamp", "2026-03-01 23:59:00"],
  ["2026.03.01", "date", "2026.03.01"],
  [2, "enum('small','large')", 2],
  [20n, "set('10','20')", "20"],
])("%s goes to a column of %s as %s", (value, type, sent) => expect(valueFor("c", type, value)).toBe(sent));

test.each([2, 3n, "2"])("%s is not taken for a position among numbers", (value) => {
  for (const type of ["enum('10','20','30')", "set('a','20')"])
    expect(() => valueFor("c", type, value)).toThrow("is not one of the values of the column c");
});
