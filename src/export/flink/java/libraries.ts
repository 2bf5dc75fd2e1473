import { flinkLibrary, jdbcConnector, KAFKA_CONNECTOR, withBundled, withProvided, withTables } from "../pom.ts";
import type { FlinkRelease } from "./releases.ts";

/** Returns the libraries for each prefix of an import. The first match is used. */
function bundledLibraries({ major }: FlinkRelease): [RegExp, string[]][] {
  const kafka = major === 1 ? "org.apache.flink:flink-connector-kafka:3.4.0-1.20" : KAFKA_CONNECTOR;
  const jdbc = major === 1 ? "org.apache.flink:flink-connector-jdbc:3.3.0-1.20" : jdbcConnector("core");
  return [
    [
      /^org\.apache\.(kafka|flink\.(connector|streaming\.connectors)\.kafka|flink\.streaming\.util\.serialization\.(JSON|Keyed))/,
      [kafka],
    ],
    [/^org\.apache\.flink\.connector\.jdbc/, [jdbc]],
    [/^org\.apache\.flink\.cep/, [flinkLibrary("flink-cep")]],
    [/^com\.alibaba\.fastjson2/, ["com.alibaba.fastjson2:fastjson2:2.0.53"]],
    [/^com\.alibaba\.fastjson/, ["com.alibaba:fastjson:1.2.83"]],
    [/^com\.fasterxml\.jackson/, ["com.fasterxml.jackson.datatype:jackson-datatype-jsr310:2.18.2"]],
    [/^com\.google\.gson/, ["com.google.code.gson:gson:2.11.0"]],
    [/^com\.google\.common/, ["com.google.guava:guava:33.4.0-jre"]],
    [/^org\.apache\.commons\.lang\./, ["commons-lang:commons-lang:2.6"]],
    [/^org\.apache\.commons\.collections4/, ["org.apache.commons:commons-collections4:4.4"]],
    [/^org\.apache\.commons\.logging/, ["commons-logging:commons-logging:1.3.4"]],
  ];
}

/** A Flink installation has these, or the compiler alone needs them. */
const PROVIDED: [RegExp, string[]][] = [
  [/^lombok/, ["org.projectlombok:lombok:1.18.36"]],
  [/^org\.apache\.flink\.formats\.json/, [flinkLibrary("flink-json")]],
  [/^org\.apache\.flink\.connector\.(base|kafka)/, [flinkLibrary("flink-connector-base")]],
  [/^org\.apache\.flink\.(contrib\.streaming\.state|state\.rocksdb)/, [flinkLibrary("flink-statebackend-rocksdb")]],
  [/^org\.apache\.logging\.log4j/, ["org.apache.logging.log4j:log4j-api:2.24.3"]],
  [/^org\.apache\.log4j/, ["org.apache.logging.log4j:log4j-1.2-api:2.24.3"]],
];

const TABLES = /^org\.apache\.flink\.table/;
/** What comes with the JDK, or with the parts of Flink that every project has. */
const ALWAYS_THERE =
  /^(javax?|org\.slf4j|com\.esotericsoftware|org\.apache\.commons\.(lang3|collections|compress|io|math3|text)|org\.apache\.flink\.(?!table\.planner|streaming\.connectors|connector\.(?!file|datagen)|formats\.(?!csv)|cdc|walkthrough)\w+)\./;

/** Adds the libraries for these imports to `pom.xml`. It also returns the imports for which no library is known. */
export function withLibraries<Import extends { name: string }>(
  pom: string,
  imports: readonly Import[],
  release: FlinkRelease,
): { pom: string; unknown: Import[] } {
  const bundled = bundledLibraries(release);
  const needed = (table: [RegExp, string[]][]): string[] => [
    ...new Set(imports.flatMap(({ name }) => table.find(([start]) => start.test(name))?.[1] ?? [])),
  ];
  const known = [...bundled, ...PROVIDED].map(([start]) => start).concat(ALWAYS_THERE);
  const own = withProvided(pom.replace(/(?<=<flink\.version>)[^<]*/, release.version), needed(PROVIDED));
  return {
    pom: withBundled(imports.some(({ name }) => TABLES.test(name)) ? withTables(own) : own, needed(bundled)),
    unknown: imports.filter(({ name }) => !known.some((start) => start.test(`${name}.`))),
  };
}
