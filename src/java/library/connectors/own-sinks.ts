import type { GraphInput } from "../../../api/graph.ts";
import type { SinkContext } from "../../../functions/basic.ts";
import type { FunctionInitializationContext } from "../../../functions/checkpointed.ts";
import { javaClass } from "../../runtime/declare.ts";
import { classOf, implement, JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { FunctionAdapter } from "../flink/functions/adapter.ts";
import { JavaInitializationContext } from "../flink/functions/checkpointed.ts";
import { ownFieldsOf } from "../flink/functions/own-fields.ts";
import { JavaTaskInfo } from "../flink/functions/rich.ts";
import { toJavaTime } from "../flink/time/instants.ts";
import { boxTimestamp } from "../flink/time/timestamps.ts";
import { JavaSink, type JavaStream } from "../flink/wrappers.ts";
import { newMetricGroup } from "./metrics.ts";

// A user's own `Sink`, whose writer runs as a sink function does.

const PACKAGE = "org.apache.flink.api.connector.sink2";

interface SinkWriter {
  write(record: unknown, context: JavaObject): void;
  flush(isEnd: boolean): void;
  close(): void;
}

/** A sink may have either of Flink's two ways to make its writer, or both. */
export class Sink extends JavaObject {
  createWriter(context: JavaObject): SinkWriter {
    return this.createWriterAsBefore(context);
  }

  createWriterAsBefore(_context: JavaObject): SinkWriter {
    throw exception("UnsupportedOperationException", `${classOf(this).name} has no createWriter.`);
  }
}

class WriterContext extends JavaObject {
  constructor(
    readonly engine: SinkContext,
    readonly input: GraphInput,
  ) {
    super();
  }
}

class WriterAdapter extends FunctionAdapter<Sink> {
  private writer: SinkWriter | undefined = undefined;
  private hasFinished = false;

  constructor(
    private readonly stream: JavaStream,
    sink: Sink,
  ) {
    super(stream.env, sink);
  }

  override initializeState(context: FunctionInitializationContext): void {
    super.initializeState(context);
    // The checkpoint that follows the end of input has nothing left to flush.
    this.snapshotState = () => void (this.hasFinished || this.writer!.flush(false));
    const task = this.getRuntimeContext().getTaskInfo();
    this.writer = this.fn.createWriter(
      implement(`${PACKAGE}.Sink.InitContext`, {
        getTaskInfo: () => new JavaTaskInfo(task as JavaTaskInfo["engine"]),
        getRestoredCheckpointId: () => new JavaInitializationContext(context).getRestoredCheckpointId(),
        getSubtaskId: () => task.getIndexOfThisSubtask(),
        getNumberOfParallelSubtasks: () => task.getNumberOfParallelSubtasks(),
      }),
    );
  }

  invoke(record: unknown, context: SinkContext): void {
    this.writer!.write(this.stream.type.toJava(record), new WriterContext(context, this.stream.engine.input));
  }

  finish(): void {
    this.hasFinished = true;
    this.writer!.flush(true);
  }

  override close(): void {
    this.writer?.close();
  }

  override ownFields(): [name: string, value: unknown][] {
    return this.writer ? ownFieldsOf(this.writer) : [];
  }
}

export function addOwnSink(stream: JavaStream, sink: Sink): JavaSink {
  return new JavaSink(stream.env, stream.engine.addSink(new WriterAdapter(stream, sink)).name("sinkTo"));
}

javaClass(`interface ${PACKAGE}.Sink<InputT> extends Serializable`, Sink, {
  "SinkWriter<InputT> createWriter(WriterInitContext) throws IOException": "createWriter",
  "SinkWriter<InputT> createWriter(InitContext) throws IOException": "createWriterAsBefore",
});
javaClass(`interface ${PACKAGE}.WriterInitContext`, {
  "abstract TaskInfo getTaskInfo()": "getTaskInfo",
  "abstract OptionalLong getRestoredCheckpointId()": "getRestoredCheckpointId",
  "abstract int getSubtaskId()": "getSubtaskId",
  "abstract int getNumberOfParallelSubtasks()": "getNumberOfParallelSubtasks",
  "MetricGroup metricGroup()": newMetricGroup,
});
javaClass(`interface ${PACKAGE}.Sink.InitContext extends WriterInitContext`);
javaClass(`interface ${PACKAGE}.SinkWriter<InputT> extends AutoCloseable`, {
  "abstract void write(InputT, Context) throws IOException, InterruptedException": "write",
  "abstract void flush(boolean) throws IOException, InterruptedException": "flush",
});
javaClass(`interface ${PACKAGE}.SinkWriter.Context`, WriterContext, {
  "long currentWatermark()"() {
    return toJavaTime(this.engine.currentWatermark());
  },
  "Long timestamp()"() {
    return boxTimestamp(this.engine.timestamp(), [this.input]);
  },
});
