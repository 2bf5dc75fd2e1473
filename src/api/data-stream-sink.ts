import type { GraphNode } from "./graph.ts";
import { type GraphBuilder, setNodeParallelism, setNodeUid } from "./graph-builder.ts";

/** The operator at the end of a stream, with its settings. */
export class DataStreamSink {
  /** @internal */
  constructor(
    private readonly builder: GraphBuilder,
    private readonly node: GraphNode,
  ) {}

  /** Names the sink in the job graph and in errors. */
  name(name: string): this {
    this.node.name = String(name);
    return this;
  }

  /** The name under which a savepoint holds the sink's state. It has to be unique. */
  uid(uid: string): this {
    setNodeUid(this.node, uid);
    return this;
  }

  /** How many subtasks run this sink. */
  setParallelism(parallelism: number): this {
    setNodeParallelism(this.node, parallelism);
    return this;
  }

  /** Runs this sink as a task of its own. */
  disableChaining(): this {
    this.node.chaining = "never";
    return this;
  }

  /** Accepted, and changes nothing here: the job graph shows names. */
  setDescription(_description: string): this {
    this.builder.ignore("setDescription");
    return this;
  }

  /** Accepted, and changes nothing here: there are no slots. */
  slotSharingGroup(_name: string): this {
    this.builder.ignore("slotSharingGroup");
    return this;
  }

  /** Accepted, and changes nothing here: state is matched by `uid`. */
  setUidHash(_hash: string): this {
    this.builder.ignore("setUidHash");
    return this;
  }

  /** Accepted, and changes nothing here: a sink is never rescaled. */
  setMaxParallelism(_maxParallelism: number): this {
    this.builder.ignore("setMaxParallelism");
    return this;
  }
}
