// The tests of MySQL's connector run on both kinds of server.
import { sql, test as base, urlOf } from "./systems.ts";

/** MariaDB's zone is +08:00, and MySQL's is Berlin's. */
const SERVERS = { MariaDB: "shop", MySQL: "store" };

export const variableOf = (part, name) => process.env[`TIDEMARK_${part}_${name.toUpperCase()}`];
export const asRoot = (name, text) => sql(text, [], `${variableOf("ROOT", name)}/shop`);
export const reading = (options) => `read(MySqlSource.of("db", ${JSON.stringify(options)})).print();`;

/** Scripts reach the server as `db`. `valuesOf` takes options to add to its address, and `run` another address. */
export function testOnBoth(title, body) {
  for (const [kind, name] of Object.entries(SERVERS))
    base(`${kind}: ${title}`, ({ run, valuesOf }) => {
      return body({
        name,
        sql: (text, values) => sql(text, values, urlOf(name)),
        run: (script, args = [], url = urlOf(name)) => run(script, args, { TIDEMARK_CONNECTION_DB: url }),
        valuesOf: (script, options = "") => valuesOf(script, [], { TIDEMARK_CONNECTION_DB: urlOf(name) + options }),
      });
    });
}
