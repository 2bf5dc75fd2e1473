import type { GraphBuilder } from "../../../api/graph-builder.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { JavaEnvironment } from "../flink/wrappers.ts";

// Helpers that declare calls which tune a cluster or another system, and so change nothing here.

/** An environment, or anything that belongs to one. */
export type InJob = JavaEnvironment | { env: JavaEnvironment };

export function environmentOf(owner: InJob): JavaEnvironment {
  return owner instanceof JavaEnvironment ? owner : owner.env;
}

export function builderOf(owner: InJob): GraphBuilder {
  return environmentOf(owner).engine.builder;
}

const valuesByEnvironment = new WeakMap<JavaEnvironment, Map<string, unknown>>();

/** What a job has set, by the names of the setters, so that it can read that back. */
export function settingsOf(owner: InJob): Map<string, unknown> {
  const env = environmentOf(owner);
  return valuesByEnvironment.get(env) ?? valuesByEnvironment.set(env, new Map()).get(env)!;
}

const nameIn = (signature: string): string => /(\w+)\(/.exec(signature)![1]!;

/** Methods that note that they change nothing, and return their own object. Each of `calls` has several, between semicolons. */
export function ignoredCalls(resultType: string, calls: string): Members<InJob> {
  const members: Members<InJob> = {};
  for (const call of calls.split(/;\s*/)) {
    const name = nameIn(call);
    members[`${resultType} ${call}`] = function (this: InJob, value: unknown) {
      builderOf(this).ignore(name);
      settingsOf(this).set(name, value);
      return this;
    };
  }
  return members;
}

/** A getter that gives what was last set. */
export function readBack(setter: string, unset: unknown): (this: InJob) => unknown {
  return function () {
    return settingsOf(this).get(setter) ?? unset;
  };
}

/** Declares builder methods that only an external system would use. */
export function passedOver(resultType: string, calls: string): Members {
  function returnSelf(this: unknown): unknown {
    return this;
  }
  return Object.fromEntries(calls.split(/;\s*/).map((call) => [`${resultType} ${call}`, returnSelf]));
}

/** Declares a class whose objects are only handed to such calls. `constructors` has their parameters, between semicolons. */
export function inertClass(header: string, constructors: string, members: Members = {}): ReturnType<typeof javaClass> {
  const simpleName = /\.(\w+)(<| |$)/.exec(header)![1]!;
  function create(this: new () => object): object {
    return new this();
  }
  const factories = constructors.split(/;\s*/).map((parameters) => [`${simpleName}(${parameters})`, create]);
  return javaClass(header, class extends JavaObject {}, { ...Object.fromEntries(factories), ...members });
}
