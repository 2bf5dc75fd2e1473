import { workspaceMessages } from "../messages/en/workspace.ts";
import { CodedError, type Message } from "../messages/message.ts";

/**
 * Why a file, a link or a stored record cannot be opened. Its message completes the sentence "It could not be opened:
 * ".
 */
export class WorkspaceError extends CodedError {}

export function damagedError(problem: Message): WorkspaceError {
  return new WorkspaceError(workspaceMessages.damaged(problem));
}

export function tooLargeError(mostBytes: number): WorkspaceError {
  return new WorkspaceError(workspaceMessages.tooLarge(mostBytes / 2 ** 20));
}
