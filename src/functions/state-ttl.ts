import { type DurationLike, positiveMillisOf } from "../time/duration.ts";

/** What restarts a value's time to live. */
enum UpdateType {
  /** The state never expires. */
  Disabled = "Disabled",
  /** Writing does. This is the default. */
  OnCreateAndWrite = "OnCreateAndWrite",
  /** Both reading and writing restart the time to live. */
  OnReadAndWrite = "OnReadAndWrite",
}

/** Whether a value can still be read once it has expired. */
enum StateVisibility {
  /** An expired value can be read until it is cleaned up, which here happens when it is next read. */
  ReturnExpiredIfNotCleanedUp = "ReturnExpiredIfNotCleanedUp",
  /** An expired value cannot be read. This is the default. */
  NeverReturnExpired = "NeverReturnExpired",
}

/** How long state lives, in processing time. List items and map entries expire one by one. */
export class StateTtlConfig {
  static readonly UpdateType: typeof UpdateType = UpdateType;
  static readonly StateVisibility: typeof StateVisibility = StateVisibility;

  /** @internal */
  readonly millis: number;
  /** @internal */
  readonly renewsOnRead: boolean;
  /** @internal */
  readonly returnsExpired: boolean;

  /** @internal */
  constructor(millis: number, updateType: UpdateType, visibility: StateVisibility) {
    this.millis = updateType === UpdateType.Disabled ? Infinity : millis;
    this.renewsOnRead = updateType === UpdateType.OnReadAndWrite;
    this.returnsExpired = visibility === StateVisibility.ReturnExpiredIfNotCleanedUp;
  }

  /** Starts a configuration in which a value expires this long after it was written. */
  static newBuilder(timeToLive: DurationLike): StateTtlConfigBuilder {
    return new StateTtlConfigBuilder(positiveMillisOf(timeToLive, "timeToLive"));
  }
}

/** Builds a `StateTtlConfig`. */
export class StateTtlConfigBuilder {
  private updateType = UpdateType.OnCreateAndWrite;
  private visibility = StateVisibility.NeverReturnExpired;

  constructor(private readonly millis: number) {}

  /** Says what restarts a value's time to live. */
  setUpdateType(updateType: UpdateType): this {
    this.updateType = updateType;
    return this;
  }

  /** Only writing restarts the time to live. */
  updateTtlOnCreateAndWrite(): this {
    return this.setUpdateType(UpdateType.OnCreateAndWrite);
  }

  /** Reading restarts the time to live too. */
  updateTtlOnReadAndWrite(): this {
    return this.setUpdateType(UpdateType.OnReadAndWrite);
  }

  /** Says whether an expired value can still be read. */
  setStateVisibility(visibility: StateVisibility): this {
    this.visibility = visibility;
    return this;
  }

  /** An expired value is returned one last time, and a list's expired items for as long as it has a live one. */
  returnExpiredIfNotCleanedUp(): this {
    return this.setStateVisibility(StateVisibility.ReturnExpiredIfNotCleanedUp);
  }

  /** An expired value is never returned. */
  neverReturnExpired(): this {
    return this.setStateVisibility(StateVisibility.NeverReturnExpired);
  }

  /** Changes nothing here: there are no snapshots. */
  cleanupFullSnapshot(): this {
    return this;
  }

  /** Changes nothing here: expired state is removed when it is next read. */
  cleanupIncrementally(_cleanupSize: number, _runCleanupForEveryRecord: boolean): this {
    return this;
  }

  /** Changes nothing here: expired state is removed when it is next read. */
  disableCleanupInBackground(): this {
    return this;
  }

  /** The finished configuration, for a descriptor's `enableTimeToLive`. */
  build(): StateTtlConfig {
    return new StateTtlConfig(this.millis, this.updateType, this.visibility);
  }
}
