import type { Option } from "../../../sql/syntax/ast.ts";
import type { TableDefinition } from "../../../sql/table.ts";
import { flinkLibrary, jdbcConnector, KAFKA_CONNECTOR } from "../pom.ts";

const IN_INSTALLATION = [
  "filesystem",
  "datagen",
  "print",
  "blackhole",
  "json",
  "debezium-json",
  "canal-json",
  "csv",
  "raw",
];
/** This library includes the plain Avro format, and clashes with the separate library for that. */
const AVRO = [flinkLibrary("flink-sql-avro-confluent-registry")];

/** By the value of an option, or by the start of a database's URL. */
const LIBRARIES = new Map<string, string[]>([
  ...IN_INSTALLATION.map((name): [string, string[]] => [name, []]),
  ["kafka", [KAFKA_CONNECTOR]],
  ["upsert-kafka", [KAFKA_CONNECTOR]],
  ["jdbc", [jdbcConnector("core")]],
  ["jdbc:mysql", [jdbcConnector("mysql"), "com.mysql:mysql-connector-j:9.1.0"]],
  ["jdbc:postgresql", [jdbcConnector("postgres"), "org.postgresql:postgresql:42.7.4"]],
  ["avro", AVRO],
  ["avro-confluent", AVRO],
  ["debezium-avro-confluent", AVRO],
]);

/** What these tables need in the jar, and the options for which no library is known. */
export function librariesFor(tables: readonly TableDefinition[]): { libraries: string[]; unknown: Option[] } {
  const wanted = tables.flatMap(({ options }) => {
    const named = ["connector", "format", "key.format", "value.format"].flatMap((key) => options.get(key) ?? []);
    const url = options.get("connector")?.value === "jdbc" && options.get("url");
    return url ? [...named, { ...url, value: url.value.split(":", 2).join(":") }] : named;
  });
  return {
    libraries: [...new Set(wanted.flatMap(({ value }) => LIBRARIES.get(value) ?? []))],
    unknown: wanted.filter(
      ({ value }, place) => !LIBRARIES.has(value) && wanted.findIndex((each) => each.value === value) === place,
    ),
  };
}
