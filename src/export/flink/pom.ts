// A library is written as Maven's group:artifact:version.

export const KAFKA_CONNECTOR = "org.apache.flink:flink-connector-kafka:5.0.0-2.2";

export function jdbcConnector(part: string): string {
  return `org.apache.flink:flink-connector-jdbc-${part}:4.1.0-2.2`;
}

export function flinkLibrary(artifact: string): string {
  return `org.apache.flink:${artifact}:\${flink.version}`;
}

const TABLE_LIBRARIES = [
  "flink-table-api-java-bridge",
  "flink-table-planner-loader",
  "flink-table-runtime",
  "flink-connector-base",
  "flink-json",
].map(flinkLibrary);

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

const testSourcesIn = (folder: string): string => `      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${folder}</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
`;

function withPlugin(pom: string, plugin: string): string {
  return pom.replace(/^ *<\/plugins>/m, (end) => plugin + end);
}

/** Adds a folder that is compiled with the tests. */
export function withTestSources(pom: string, folder: string): string {
  return withPlugin(pom, testSourcesIn(folder));
}

function dependencyOn(library: string, scope?: string): string {
  const [groupId, artifactId, version] = library.split(":");
  const elements = Object.entries({ groupId, artifactId, version, ...(scope && { scope }) });
  return `    <dependency>\n${elements.map(([name, text]) => `      <${name}>${text}</${name}>\n`).join("")}    </dependency>\n`;
}

/** Adds libraries that stay out of the jar. */
export function withProvided(pom: string, libraries: readonly string[]): string {
  const absent = libraries.filter((library) => !pom.includes(`>${library.split(":")[1]}<`));
  return pom.replace(
    /^ *<dependency>/m,
    (first) => absent.map((each) => dependencyOn(each, "provided")).join("") + first,
  );
}

/** Adds the parts of a Flink installation that run SQL. */
export function withTables(pom: string): string {
  return withProvided(pom, TABLE_LIBRARIES);
}

/** Adds libraries that go into the jar. */
export function withBundled(pom: string, libraries: readonly string[]): string {
  if (libraries.length === 0) return pom;
  const comment = "\n    <!-- A Flink installation lacks these, so they go into the jar. -->\n";
  const added = comment + libraries.map((each) => dependencyOn(each)).join("");
  return withPlugin(
    pom.replace(/^ *<\/dependencies>/m, (end) => added + end),
    SHADING,
  );
}
