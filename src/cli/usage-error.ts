/** A mistake in the command, as opposed to the pipeline. */
export class UsageError extends Error {}
