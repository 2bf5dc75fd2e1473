import type ts from "typescript";

const MOST_QUOTED = 48;

/** Why a piece of the script has no translation. */
export class Refusal extends Error {
  constructor(
    readonly node: ts.Node,
    message: string,
    /** Its cause lies elsewhere: another refusal, or a type that no pass has found yet. */
    readonly isConsequence = false,
  ) {
    super(message);
  }
}

function quote(node: ts.Node): string {
  const text = node.getText().replace(/\s*\n\s*/g, " ");
  return `\`${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED - 1)}…` : text}\``;
}

export const unsupported = (node: ts.Node, shown = node): Refusal =>
  new Refusal(node, `${quote(shown)} has no translation to Java.`);

export const untyped = (node: ts.Node): Refusal =>
  new Refusal(node, `The type of ${quote(node)} is not known, and Java needs one.`, true);

export const dependent = (node: ts.Node): Refusal =>
  new Refusal(node, `${quote(node)} comes from a line that was not translated.`, true);

export const mixedTypes = (node: ts.Node): Refusal =>
  new Refusal(node, `${quote(node)} mixes types that Java keeps apart.`);

export const nullOrUndefined = (node: ts.Node): Refusal =>
  new Refusal(node, `${quote(node)} tells null from undefined, and Java has only null. Compare with == null.`);

export const byIdentity = (node: ts.Node): Refusal =>
  new Refusal(node, `${quote(node)} compares objects by identity, which does not survive serialization.`);

export const sharedVariable = (node: ts.Node): Refusal =>
  new Refusal(
    node,
    `${quote(node)} changes a top-level variable, which a cluster does not share. Use state or a field.`,
  );

export const outOfReach = (node: ts.Node): Refusal =>
  new Refusal(node, `A named class cannot reach ${quote(node)} in Java. Pass it to the constructor.`);

export const missingField = (node: ts.Node): Refusal => new Refusal(node, `No record has the field ${quote(node)}.`);

export const tooLong = (node: ts.Node, most: number): Refusal =>
  new Refusal(node, `A Java method has no room for a list of over ${most} items. Move them to a file.`);

export const NOTES = {
  partitions:
    "A PartitionedSource stands for a Kafka topic. The job reads it as one partition, with one watermark, until you put a KafkaSource in its place. The test replays the partitions.",
  sourceFunction:
    "Flink 2 has deprecated source functions. The test replays what this one emitted in the playground, and does not run it.",
  check: "The option check is left out. The exported file has only the rows that passed it.",
  random: "Math.random gives other numbers in Java, so the test may not match.",
  collation: "localeCompare becomes Java's Collator, which orders punctuation and spaces differently.",
  mapOrder: "Flink iterates over map state in no fixed order, where the playground keeps that of insertion.",
  fractionalKey:
    "This key is a double in Java, so whole numbers go to other subtasks than here. Math.trunc gives a long.",
  idleness: "Under ingestion time the job's watermarks follow the clock, even while this source is marked idle.",
  setting: "Flink 2 takes this setting from the cluster's configuration, so it is left out.",
};
