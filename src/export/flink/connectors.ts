// What a project needs for the run's connectors: their captures, and their libraries.
import { CAPTURE_EXTENSION, parseCapture } from "../../formats/capture.ts";
import { decodeText } from "../../formats/text-decoding.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { UsedConnector } from "../java/connectors.ts";
import { fileStemOf } from "./names.ts";
import type { RecordedRun } from "./recorded-run.ts";

/** By the helper class that needs them. */
const LIBRARIES: Record<string, string[]> = {
  KafkaTopics: ["org.apache.flink:flink-connector-kafka:5.0.0-2.2"],
  MySqlTables: ["org.apache.flink:flink-connector-jdbc-core:4.1.0-2.2", "org.mariadb.jdbc:mariadb-java-client:3.5.6"],
};
export const CONNECTOR_HELPERS = Object.keys(LIBRARIES);

const SHADING = `      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
`;

/** Adds the libraries that these classes need. */
export function withConnectors(pom: string, classNames: readonly string[]): string {
  const dependencies = CONNECTOR_HELPERS.filter((name) => classNames.includes(name))
    .flatMap((name) => LIBRARIES[name]!)
    .map((library) => {
      const [group, artifact, version] = library.split(":");
      return `    <dependency>
      <groupId>${group}</groupId>
      <artifactId>${artifact}</artifactId>
      <version>${version}</version>
    </dependency>\n`;
    });
  if (dependencies.length === 0) return pom;
  const comment = "\n    <!-- A Flink installation has no connectors, so these go into the jar. -->\n";
  return pom
    .replace(/^ *<\/dependencies>/m, (end) => comment + dependencies.join("") + end)
    .replace(/^ *<\/plugins>/m, (end) => SHADING + end);
}

/** Under the project's data folder. */
export function capturePathOf({ id, name, source }: OperatorInfo): string | undefined {
  return source?.query && `${fileStemOf(name).toLowerCase()}-${id}${CAPTURE_EXTENSION}`;
}

export function connectorsOf({ job, files }: RecordedRun): (UsedConnector & { captureText?: string })[] {
  return job.operators.flatMap((operator) => {
    const { line, name, source, print } = operator;
    if (!source?.query) return print?.target ? { line, name, json: print.target } : [];
    const bytes = files.get(source.input!)!;
    const capture = { ...parseCapture(source.input!, bytes), path: capturePathOf(operator)! };
    return { line, name, json: source.query, capture, captureText: decodeText(source.input!, bytes, {}) };
  });
}
