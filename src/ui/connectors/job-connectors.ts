import { parseQuery, parseTarget, type Query, type Target } from "../../connectors/requests.ts";
import type { JobDescription, OperatorInfo } from "../../trace/job.ts";

export interface Connector<Request> {
  operator: OperatorInfo;
  /** The JSON that is sent to the bridge. */
  json: string;
  /** The request as the bridge will parse it, or the error with which it would refuse it. */
  request: Request | Error;
}

function connectorOf<Request>(
  operator: OperatorInfo,
  json: string | undefined,
  parse: (json: string) => Request,
): Connector<Request>[] {
  if (json === undefined) return [];
  try {
    return [{ operator, json, request: parse(json) }];
  } catch (error) {
    return [{ operator, json, request: error as Error }];
  }
}

export function sourcesOf(job: JobDescription | undefined): Connector<Query>[] {
  return job?.operators.flatMap((each) => connectorOf(each, each.source?.query, parseQuery)) ?? [];
}

export function sinksOf(job: JobDescription | undefined): Connector<Target>[] {
  return job?.operators.flatMap((each) => connectorOf(each, each.print?.target, parseTarget)) ?? [];
}
