/** Why a file, a link or a stored record cannot be opened. */
export type Obstacle =
  | { kind: "foreign" | "cutShort" }
  | { kind: "newer"; version: number }
  | { kind: "damaged"; detail: string }
  | { kind: "tooLarge"; mebibytes: number };

/** Goes on from "It could not be opened: ". */
export function describeObstacle(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case "foreign":
      return "it is not a Tidemark workspace.";
    case "cutShort":
      return "it is incomplete or has been altered. Was it cut short on its way here?";
    case "newer":
      return `it was made by a newer Tidemark, in format version ${obstacle.version}. Update this one to open it.`;
    case "damaged":
      return `it is damaged. ${obstacle.detail}`;
    case "tooLarge":
      return `it holds more than the ${obstacle.mebibytes} MiB that Tidemark takes in this form.`;
  }
}

export class WorkspaceError extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(describeObstacle(obstacle));
  }
}
