import type { OnNote } from "../connectors/capture-text.ts";
import type { Connections } from "../connectors/connections.ts";
import { Delivery } from "../connectors/delivery.ts";
import { capture, follow, type FollowedTopic } from "../connectors/reading.ts";
import { formatReport } from "../connectors/report.ts";
import { type Failure, type Line, scriptFailure, thrownFailure } from "../engine/outcome.ts";
import type { Arrivals, InputData } from "../engine/sources/feed.ts";
import type { JobDescription, OperatorInfo } from "../trace/job.ts";

const WRITE_FAILED = "A write failed, so the run ended. Later records did not reach its sinks.";

/** An error in another system, which ends the run. */
export class ExternalSystemError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** Manages one run's reads from and writes to other systems. */
export class ExternalSystems {
  private readonly deliveries = new Map<OperatorInfo, Delivery>();
  private readonly topics = new Map<string, FollowedTopic>();
  private job: JobDescription | undefined = undefined;
  private writing = Promise.resolve();
  private isInterrupted = false;
  private isClosed = false;

  constructor(
    private readonly connections: Connections,
    private readonly follows: boolean,
  ) {}

  private async openSinks({ operators }: JobDescription): Promise<void> {
    for (const operator of operators) {
      if (!operator.print?.target) continue;
      try {
        this.deliveries.set(operator, await Delivery.open(operator.print.target, this.connections));
      } catch (error) {
        throw new ExternalSystemError(thrownFailure(error, operator.line));
      }
    }
  }

  async read(input: string, query: string): Promise<InputData> {
    const onNote: OnNote = ({ text }) => console.error(`note: ${text}`);
    const topic = this.follows ? await follow(query, this.connections, onNote) : undefined;
    if (!topic) return { bytes: await capture(query, this.connections, onNote) };
    // The run ends with what it has read, and its sinks get all of that. A second signal ends it at once.
    if (this.topics.size === 0)
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => (this.isInterrupted = true));
    this.topics.set(input, topic);
    return { bytes: topic.header, liveFrom: Date.now() };
  }

  arrivals(): Arrivals | undefined {
    if (this.isInterrupted) return undefined;
    return { ms: Date.now(), captures: new Map(Array.from(this.topics, ([input, topic]) => [input, topic.take()])) };
  }

  /**
   * Workers report at once, and their lines must be written in turn. The first call for a job opens its sinks, and comes
   * before any source is read, so that a wrong password wastes no time.
   */
  write(lines: readonly Line[], job: JobDescription): Promise<void> {
    const step = async (): Promise<void> => {
      if (job !== this.job) await this.openSinks((this.job = job));
      await Promise.all(
        job.operators.map(async (operator) =>
          this.deliveries
            .get(operator)
            ?.write(
              lines.flatMap((line) => (line.kind === "result" && line.operator === operator.id ? line.write! : [])),
            ),
        ),
      );
    };
    if (!this.isClosed) this.writing = this.writing.then(step);
    return this.writing.then(() => {
      if ([...this.deliveries.values()].some(({ report }) => report.failure))
        throw new ExternalSystemError(scriptFailure(WRITE_FAILED));
    });
  }

  /** Closes all connections, and returns a summary line for each sink. */
  async close(place: (line: number | undefined) => string): Promise<string[]> {
    this.isClosed = true;
    // A failed write has already been reported to its caller.
    await this.writing.catch(() => {});
    await Promise.all([...this.deliveries.values(), ...this.topics.values()].map((each) => each.close()));
    return Array.from(
      this.deliveries,
      ([{ line, name }, { report }]) => `${place(line)}: ${name}: ${formatReport(report)}`,
    );
  }
}
