import { defineMessages } from "../message.ts";

/** About the functions, tags, descriptors and connectors that a script hands to the API. */
export const functionMessages = defineMessages("functions", {
  notAFunction: (caller: string, method: string, value: string) =>
    `${caller} takes a function, or an object with a ${method} method, not ${value}.`,
  missingMethod: (caller: string, methods: string, missing: string) =>
    `${caller} takes an object with ${methods}, but ${missing} is missing.`,
  classGiven: (caller: string, className: string) =>
    `${caller} was given a class. Give it an instance: new ${className}().`,
  asyncFunction: (caller: string) =>
    `${caller} cannot take an async function: functions run to their end, on a virtual clock.`,
  unnamedTag: (value: string) => `An OutputTag needs a name, as in new OutputTag("late"), not ${value}.`,
  notATag: (value: string) => `Expected an OutputTag, as in new OutputTag("late"), not ${value}.`,
  noRuntimeContext: () => "The runtime context is not there yet. Call getRuntimeContext() in open() or later.",
  unreportedMetrics: (operator: string) => `The metrics of ${operator} are accepted, and nothing reports them here.`,
  unreadAccumulators: (operator: string) =>
    `The accumulators of ${operator} are accepted, and the job returns no result with their totals here.`,
  accumulatorExists: (name: string) => `The accumulator ${name} already exists, and cannot be added again.`,
  unnamedState: (value: string) => `State needs a name, not ${value}.`,
  notATtlConfig: () => "enableTimeToLive takes StateTtlConfig.newBuilder(…).build(). Is build() missing?",
  notAConnectionName: () =>
    'A connector takes the name of a connection, such as "shop". Its address stays out of the code.',
  notConnectorOptions: (value: string) => `A connector's options go in an object, not ${value}.`,
});
