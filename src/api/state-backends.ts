// Where a cluster keeps state and checkpoints. Jobs name these, so they are accepted. State is always in memory here.

/** Chooses where a cluster keeps state. It changes nothing here. */
export abstract class StateBackend {
  /** Keeps other objects from passing for one. */
  declare protected readonly isStateBackend: true;
}

/** State on the heap. It changes nothing here. */
export class HashMapStateBackend extends StateBackend {}

/** State on disk. It changes nothing here. */
export class EmbeddedRocksDBStateBackend extends StateBackend {
  constructor(_isIncremental?: boolean) {
    super();
  }
}

/** @deprecated Use `HashMapStateBackend`. */
export class MemoryStateBackend extends StateBackend {
  constructor(_maxStateSize?: number) {
    super();
  }
}

/** @deprecated Use `HashMapStateBackend`. */
export class FsStateBackend extends StateBackend {
  constructor(_checkpointDirectory: string, _isAsynchronous?: boolean) {
    super();
  }
}

/** @deprecated Use `EmbeddedRocksDBStateBackend`. */
export class RocksDBStateBackend extends StateBackend {
  constructor(_checkpointDirectory: string, _isIncremental?: boolean) {
    super();
  }
}

/** Checkpoints in files. It changes nothing here. */
export class FileSystemCheckpointStorage {
  constructor(readonly checkpointDirectory: string) {}
}

/** Checkpoints in the job manager's memory. It changes nothing here. */
export class JobManagerCheckpointStorage {
  constructor(readonly maxStateSize?: number) {}
}
