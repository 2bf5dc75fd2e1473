import { boxInt, boxLong } from "../../runtime/boxes.ts";
import { type ClassObject, classObjectNamed } from "../../runtime/class-object.ts";
import { javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { typeOfClass } from "../flink/types/extraction.ts";
import type { TypeInfo } from "../flink/types/type-info.ts";
import { constructorsFrom } from "../io/readers.ts";
import { flinkObjectMapper, type ObjectMapper } from "../json/jackson/mapper.ts";
import { ObjectNode } from "../json/jackson/nodes.ts";
import type { Supplier } from "../util/functions.ts";
import type { ConsumerRecord } from "./kafka-clients.ts";
import { AbstractDeserializationSchema, type Bytes, bytesOf, Deserializing } from "./schemas.ts";

const JSON_FORMAT = "org.apache.flink.formats.json";
const OBJECT_NODE = "com.fasterxml.jackson.databind.node.ObjectNode";
const MAPPERS = "SerializableSupplier<ObjectMapper>";

class JsonDeserializationSchema extends AbstractDeserializationSchema {
  private mapper: ObjectMapper | undefined = undefined;

  constructor(
    target: ClassObject | TypeInfo = classObjectNamed(OBJECT_NODE),
    private readonly mappers?: Supplier<ObjectMapper>,
  ) {
    super(target);
  }

  deserialize(bytes: Bytes | null): unknown {
    this.mapper ??= this.mappers?.get() ?? flinkObjectMapper();
    return this.mapper.readValue(bytes, classObjectNamed(this.getProducedType().className));
  }
}

function createReader(
  this: typeof JsonDeserializationSchema,
  ...args: ConstructorParameters<typeof JsonDeserializationSchema>
): object {
  return new this(...args);
}

javaClass(
  `class ${JSON_FORMAT}.JsonDeserializationSchema<T> extends AbstractDeserializationSchema<T>`,
  JsonDeserializationSchema,
  {
    ...Object.fromEntries(
      ["Class<T>", "TypeInformation<T>"]
        .flatMap((target) => [target, `${target}, ${MAPPERS}`])
        .map((parameters) => [`JsonDeserializationSchema(${parameters})`, createReader]),
    ),
    "T deserialize(byte[]) throws IOException": "deserialize",
  },
);
javaClass(`class ${JSON_FORMAT}.JsonNodeDeserializationSchema extends JsonDeserializationSchema<ObjectNode>`, {
  "JsonNodeDeserializationSchema()": createReader,
});

class JsonSerializationSchema extends JavaObject {
  private mapper: ObjectMapper | undefined = undefined;

  constructor(private readonly mappers?: Supplier<ObjectMapper>) {
    super();
  }

  serialize(record: unknown): Bytes | null {
    this.mapper ??= this.mappers?.get() ?? flinkObjectMapper();
    return bytesOf(this.mapper.writeValue(record));
  }
}

javaClass(
  `class ${JSON_FORMAT}.JsonSerializationSchema<T> implements SerializationSchema<T>`,
  JsonSerializationSchema,
  {
    ...constructorsFrom("JsonSerializationSchema", ["", MAPPERS], (mappers?: object) => mappers),
    "byte[] serialize(T)": "serialize",
  },
);

class KeyValueSchema extends Deserializing<ConsumerRecord> {
  constructor(private readonly hasMetadata: boolean) {
    super();
  }

  deserialize(record: ConsumerRecord): ObjectNode {
    const node = new ObjectNode();
    for (const part of ["key", "value"] as const)
      if (record[part]()) node.set(part, flinkObjectMapper().readTree(record[part]()));
    if (!this.hasMetadata) return node;
    const { offset, place, partition } = record.message;
    return node.set(
      "metadata",
      new ObjectNode().put("offset", boxLong(offset)).put("topic", place).put("partition", boxInt(partition)),
    );
  }

  getProducedType(): TypeInfo {
    return typeOfClass(classObjectNamed(OBJECT_NODE));
  }
}

javaClass(
  "class org.apache.flink.streaming.util.serialization.JSONKeyValueDeserializationSchema implements KafkaDeserializationSchema<ObjectNode>, KafkaRecordDeserializationSchema<ObjectNode>",
  KeyValueSchema,
  constructorsFrom("JSONKeyValueDeserializationSchema", ["boolean"], (hasMetadata: boolean) => hasMetadata),
).alsoKnownAs("org.apache.flink.connector.kafka.util.JSONKeyValueDeserializationSchema");
