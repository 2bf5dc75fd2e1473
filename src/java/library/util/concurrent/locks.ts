// With one thread a lock is always free, and a wait either is over at once or would never be.
import { javaClass } from "../../../runtime/declare.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { exception } from "../../../runtime/throwable.ts";
import { javaException } from "../../lang/exceptions.ts";
import { construct } from "../collection.ts";
import { constructWith } from "../hash-map.ts";
import { endlessWait } from "../queues.ts";

const PACKAGE = "java.util.concurrent";

class Counter extends JavaObject {
  constructor(public count = 0) {
    super();
  }

  getCount(): number {
    return this.count;
  }

  raise(by = 1): true {
    this.count += by;
    return true;
  }

  /** Lowers the count if it is large enough, and returns whether it was. */
  lower(by = 1): boolean {
    return this.count >= by && this.raise(-by);
  }
}

javaException("java.lang.IllegalMonitorStateException", "RuntimeException");

javaClass<Counter>(`interface ${PACKAGE}.locks.Lock`, {
  "void lock()": "raise",
  "void lockInterruptibly() throws InterruptedException": "raise",
  "boolean tryLock()": "raise",
  "boolean tryLock(long, TimeUnit) throws InterruptedException"(): boolean {
    return this.raise();
  },
  "void unlock()"(): void {
    if (!this.lower()) throw exception("IllegalMonitorStateException");
  },
});

class Lock extends Counter {}

javaClass(`class ${PACKAGE}.locks.ReentrantLock implements Lock, Serializable`, Lock, {
  "ReentrantLock()": construct,
  "ReentrantLock(boolean fair)": construct,
  "int getHoldCount()": "getCount",
});

class LockPair extends JavaObject {
  readonly locks = [new Lock(), new Lock()];
}

javaClass<LockPair>(`interface ${PACKAGE}.locks.ReadWriteLock`, {
  "Lock readLock()"(): unknown {
    return this.locks[0];
  },
  "Lock writeLock()"(): unknown {
    return this.locks[1];
  },
});

javaClass(`class ${PACKAGE}.locks.ReentrantReadWriteLock implements ReadWriteLock, Serializable`, LockPair, {
  "ReentrantReadWriteLock()": construct,
  "ReentrantReadWriteLock(boolean fair)": construct,
});

javaClass(`class ${PACKAGE}.CountDownLatch`, class extends Counter {}, {
  "CountDownLatch(int)": constructWith,
  "void countDown()": "lower",
  "long getCount()": "getCount",
  "void await() throws InterruptedException"(): void {
    if (this.count > 0) throw endlessWait(this, "await");
  },
  "boolean await(long, TimeUnit) throws InterruptedException"(): boolean {
    return this.count === 0;
  },
});

function acquire(this: Counter, permits?: number): void {
  if (!this.lower(permits)) throw endlessWait(this, "acquire");
}

javaClass(`class ${PACKAGE}.Semaphore implements Serializable`, class extends Counter {}, {
  "Semaphore(int)": constructWith,
  "Semaphore(int, boolean fair)": constructWith,
  "void acquire() throws InterruptedException": acquire,
  "void acquire(int) throws InterruptedException": acquire,
  "boolean tryAcquire()": "lower",
  "boolean tryAcquire(int)": "lower",
  "void release()": "raise",
  "void release(int)": "raise",
  "int availablePermits()": "getCount",
});
