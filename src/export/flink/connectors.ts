// What a project needs for the run's connectors: their captures, and their libraries.
import { CAPTURE_EXTENSION, parseCapture } from "../../formats/capture.ts";
import { decodeText } from "../../formats/text-decoding.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { UsedConnector } from "../java/request.ts";
import { variableFor } from "../java/connectors/address.ts";
import { fileStemOf } from "./names.ts";
import { jdbcConnector, KAFKA_CONNECTOR, withBundled } from "./pom.ts";
import type { RecordedRun } from "./recorded-run.ts";

/** The libraries that each helper class needs. */
const LIBRARIES: Record<string, string[]> = {
  KafkaTopics: [KAFKA_CONNECTOR],
  MySqlTables: [jdbcConnector("core"), "org.mariadb.jdbc:mariadb-java-client:3.5.6"],
};
export const CONNECTOR_HELPERS = Object.keys(LIBRARIES);

/** Adds the libraries that these classes need. */
export function withConnectors(pom: string, classNames: readonly string[]): string {
  return withBundled(
    pom,
    CONNECTOR_HELPERS.flatMap((name) => (classNames.includes(name) ? LIBRARIES[name]! : [])),
  );
}

/** For each variable from which the job reads an address, the system that is there. */
export function addressesOf(connectors: readonly UsedConnector[]): Map<string, string> {
  return new Map(
    connectors
      .map(({ json }) => JSON.parse(json) as { system: string; connection: string })
      .filter(({ system }) => system === "kafka" || system === "mysql")
      .map(({ system, connection }) => [variableFor(connection), system]),
  );
}

/** Returns a path relative to the project's data folder. */
export function capturePathOf({ id, name, source }: OperatorInfo): string | undefined {
  return source?.query && `${fileStemOf(name).toLowerCase()}-${id}${CAPTURE_EXTENSION}`;
}

/** A sink needs checkpoints to flush. An unbounded source needs them so as not to start over after a failure. */
function needsCheckpoints(json: string, isSource: boolean): boolean {
  const { system, to } = JSON.parse(json) as { system: string; to?: unknown };
  return isSource ? system === "kafka" && !to : system === "kafka" || system === "mysql";
}

export function connectorsOf({ job, files }: RecordedRun): (UsedConnector & { captureText?: string })[] {
  return job.operators.flatMap((operator) => {
    const { line, name, source, print } = operator;
    const used = (json: string): UsedConnector => ({
      line,
      name,
      json,
      lacksCheckpoints: job.checkpointInterval === 0 && needsCheckpoints(json, source !== undefined),
    });
    if (!source?.query) return print?.target ? used(print.target) : [];
    const bytes = files.get(source.input!)!;
    const capture = { ...parseCapture(source.input!, bytes), path: capturePathOf(operator)! };
    return { ...used(source.query), capture, captureText: decodeText(source.input!, bytes, {}) };
  });
}
