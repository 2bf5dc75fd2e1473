import type { ChannelInfo } from "../trace/job.ts";
import type { SubtaskContext } from "./context.ts";
import type { Capacity } from "./exchange/capacity.ts";
import { InputChannel } from "./exchange/input-channel.ts";
import { InputGate } from "./exchange/input-gate.ts";
import type { Send } from "./exchange/messages.ts";
import { OutputChannel } from "./exchange/output-channel.ts";
import { ChainedRoute, ChannelRoute } from "./exchange/routes.ts";
import { createOperator } from "./operators/create-operator.ts";
import type { Operator } from "./operators/operator.ts";
import { SourceOperator } from "./sources/source-operator.ts";
import type { SubtaskInput } from "./subtask-input.ts";

/** One subtask's operators, wired to each other and to its channels. */
export interface Chain {
  /** The operators are in order, upstream first. */
  operators: Operator[];
  input: SubtaskInput;
  inputChannels: InputChannel[];
  outputChannels: OutputChannel[];
}

export interface ChainWiring {
  incoming: readonly ChannelInfo[];
  outgoing: readonly ChannelInfo[];
  send: Send;
  capacity: Capacity;
}

export function buildChain(context: SubtaskContext, { incoming, outgoing, send, capacity }: ChainWiring): Chain {
  const { job, partitionings } = context.evaluation.plan;
  const members = job.operators.filter(({ task }) => task === context.task);
  const operators = new Map(members.map((info) => [info.id, createOperator(context, info)]));
  const head = operators.get(context.task)!;

  const outputChannels: OutputChannel[] = [];
  job.edges.forEach((edge, index) => {
    const output = operators.get(edge.from)?.output;
    if (!output) return;
    if (edge.chained) return output.connect(edge, () => new ChainedRoute(context, operators.get(edge.to)!));
    const channels = outgoing
      .filter((info) => info.edge === index)
      .map(({ id }) => new OutputChannel(id, context, send, capacity));
    outputChannels.push(...channels);
    output.connect(
      edge,
      (typer) => new ChannelRoute(context, typer, partitionings[index]!, job.operators[edge.to]!, channels),
    );
  });

  const inputChannels = incoming.map(
    ({ id, edge }) => new InputChannel(id, job.edges[edge]!.input, context, job.edges[edge]!.declared, send),
  );
  return {
    operators: [...operators.values()],
    input: head instanceof SourceOperator ? head : new InputGate(head, inputChannels),
    inputChannels,
    outputChannels,
  };
}
