import { defineMessages } from "../message.ts";

/** About checkpoints, restarts and savepoints. */
export const recoveryMessages = defineMessages("recovery", {
  cannotSave: (operator: string, problem: string) =>
    `The state of ${operator} cannot be saved in a checkpoint. ${problem}`,
  rehearsed: (at: string) => `The job was made to fail at ${at}.`,
  restarting: (at: string, restart: string, from: string) =>
    `The job failed at ${at}, and restarts at ${restart} from ${from}.`,
  restartingAfterError: (at: string, restart: string, from: string, problem: string) =>
    `The job failed at ${at}, and restarts at ${restart} from ${from}. Its error was: ${problem}`,
  fromCheckpoint: (id: number, at: string) => `checkpoint ${id}, taken at ${at}`,
  fromSavepoint: (at: string) => `the savepoint taken at ${at}`,
  fromStart: () => "the start, since it has no checkpoint",
  resuming: (at: string) => `The job stopped with a savepoint at ${at}, and is resumed from that.`,
  noRestart: () => "Its restart strategy is “none”, so it was not restarted.",
  restartsUsedUp: (restarts: number) =>
    `Its restart strategy gave up after ${restarts} ${restarts === 1 ? "restart" : "restarts"}.`,
  failsEveryAttempt: (attempts: number) =>
    `It failed in the same place in ${attempts} attempts in a row, since each reads the same rows again. Flink would go on restarting. Catch the error, or mend the row.`,
  tooManyRestarts: (most: number) => `It has been restarted ${most} times, which is the most that a run may be.`,
  notWhileFollowing: () => "A run that follows a topic is not restarted.",
  unusedFailure: (at: string) => `The failure at ${at} did not happen, because the job was not running then.`,
  endedBeforeSavepoint: (at: string, end: string) =>
    `There can be no savepoint at ${at}: the job had ended at ${end}. Take it earlier, or keep the input open.`,
  unmatchedUid: (operator: string, uid: string) =>
    `The savepoint has state for ${operator}, with the uid ${uid}, and no operator of this job has that uid. Give one that uid, or allow state that is not restored.`,
  unmatchedPlace: (operator: string) =>
    `The savepoint has state for ${operator}, which had no uid. So it is known only by its place in the graph, and this job has no such operator there. Give it a uid before the savepoint is taken, or allow state that is not restored.`,
  otherKind: (old: string, operator: string) =>
    `The savepoint's state of ${old} does not fit ${operator}, which keeps its state in another way. Take the savepoint again with this code, or give that operator another uid and allow state that is not restored.`,
  otherQuery: (operator: string) =>
    `The savepoint has state for ${operator}, which the edited query cannot take. Other aggregates, keys or joins give a query other state. Take the savepoint again with this query.`,
  otherKeyGroups: (operator: string, old: number, keyGroups: number) =>
    `The savepoint has the state of ${operator} in ${old} key groups, and this job has ${keyGroups}. Their number cannot change, so call setMaxParallelism(${old}).`,
  otherStateKind: (name: string) => `The state named ${name} was saved as another kind of state.`,
  otherStateType: (name: string, before: string, after: string) =>
    `The state named ${name} was saved with the type ${before}, and now has ${after}. A state cannot change its type. Give the new state another name.`,
  beforeSavepoint: () => "This happened before the savepoint, in the code as it was then.",
});
