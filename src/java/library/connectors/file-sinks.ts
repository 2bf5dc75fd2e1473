import { javaClass } from "../../runtime/declare.ts";
import { implement, JavaObject } from "../../runtime/object.ts";
import type { JavaSink, JavaStream } from "../flink/wrappers.ts";
import type { Location } from "../io/files.ts";
import { ByteSink } from "../io/readers.ts";
import { FLINK_PATH } from "./file-sources.ts";
import type { Encoder } from "./schemas.ts";
import { inertClass, passedOver } from "./settings.ts";
import { BuiltInSink, showWrites } from "./sinks.ts";

// A file sink shows its lines. Buckets and rolling only decide which file a line is in, so they are ignored.

const FILESYSTEM = "org.apache.flink.streaming.api.functions.sink.filesystem";

class FileSink extends BuiltInSink {
  constructor(
    private readonly folder: Location,
    private readonly encoder: Encoder,
  ) {
    super();
  }

  attachTo(stream: JavaStream): JavaSink {
    return showWrites(stream, this.folder.path, () => (record) => {
      const written = new ByteSink();
      this.encoder.encode(record, written);
      return written.toString().replace(/\r?\n$/, "");
    });
  }
}

class RowFormatBuilder extends JavaObject {
  constructor(readonly sink: FileSink) {
    super();
  }
}

for (const [name, supertype] of [
  ["org.apache.flink.connector.file.sink.FileSink", "implements Sink<IN>"],
  [`${FILESYSTEM}.StreamingFileSink`, "extends RichSinkFunction<IN>"],
]) {
  const builder = `${name}.DefaultRowFormatBuilder<IN>`;
  const [Sink, Builder] = [class extends FileSink {}, class extends RowFormatBuilder {}];
  javaClass(`class ${name}<IN> ${supertype}`, Sink, {
    [`static <IN> ${builder} forRowFormat(${FLINK_PATH}, Encoder<IN>)`]: (folder: Location, encoder: Encoder) =>
      new Builder(new Sink(folder, encoder)),
  });
  javaClass(`class ${builder}`, Builder, {
    ...passedOver(
      builder,
      `withBucketAssigner(BucketAssigner<IN, String>); withRollingPolicy(RollingPolicy<IN, String>);
      withOutputFileConfig(OutputFileConfig); withBucketCheckInterval(long)`,
    ),
    [`${name}<IN> build()`]() {
      return this.sink;
    },
  });
}

javaClass(`interface ${FILESYSTEM}.BucketAssigner<IN, BucketID> extends Serializable`, {
  "abstract BucketID getBucketId(IN, Context)": "getBucketId",
  "abstract SimpleVersionedSerializer<BucketID> getSerializer()": "getSerializer",
});
javaClass(`interface ${FILESYSTEM}.BucketAssigner.Context`);
javaClass("interface org.apache.flink.core.io.SimpleVersionedSerializer<E>");
inertClass(`class ${FILESYSTEM}.bucketassigners.BasePathBucketAssigner<T> implements BucketAssigner<T, String>`, "");
inertClass(
  `class ${FILESYSTEM}.bucketassigners.DateTimeBucketAssigner<T> implements BucketAssigner<T, String>`,
  "; String; ZoneId; String, ZoneId",
);

const POLICY = `${FILESYSTEM}.rollingpolicies.DefaultRollingPolicy`;
const made = (name: string) => (): JavaObject => implement(name, {});

javaClass(`interface ${FILESYSTEM}.RollingPolicy<IN, BucketID> extends Serializable`);
javaClass(`final class ${POLICY}<IN, BucketID> implements RollingPolicy<IN, BucketID>`, {
  "static PolicyBuilder builder()": made(`${POLICY}.PolicyBuilder`),
  "static PolicyBuilder create()": made(`${POLICY}.PolicyBuilder`),
});
javaClass(`final class ${POLICY}.PolicyBuilder`, {
  ...passedOver(
    "PolicyBuilder",
    `withMaxPartSize(long); withMaxPartSize(MemorySize); withInactivityInterval(long); withInactivityInterval(Duration);
    withRolloverInterval(long); withRolloverInterval(Duration)`,
  ),
  "<IN, BucketID> DefaultRollingPolicy<IN, BucketID> build()": made(POLICY),
});
javaClass(
  `final class ${FILESYSTEM}.rollingpolicies.OnCheckpointRollingPolicy<IN, BucketID> implements RollingPolicy<IN, BucketID>`,
  {
    "static <IN, BucketID> OnCheckpointRollingPolicy<IN, BucketID> build()": made("OnCheckpointRollingPolicy"),
  },
);

inertClass(`class ${FILESYSTEM}.OutputFileConfig implements Serializable`, "String, String", {
  "static OutputFileConfigBuilder builder()": made("OutputFileConfigBuilder"),
});
javaClass(`class ${FILESYSTEM}.OutputFileConfig.OutputFileConfigBuilder`, {
  ...passedOver("OutputFileConfigBuilder", "withPartPrefix(String); withPartSuffix(String)"),
  "OutputFileConfig build()": made("OutputFileConfig"),
});
