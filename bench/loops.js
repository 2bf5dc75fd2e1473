import { checkOutcome, KEYS, RECORDS, WORKLOADS } from "./workloads.js";

// The limit: one thread, no serialization, no engine, and each loop knows its own window.

const ids = Array.from({ length: KEYS }, (_, key) => `sensor_${key}`);
const reduce = (a, b) => ({ id: a.id, ts: Math.max(a.ts, b.ts), v: a.v + b.v });
const RECORDS_BETWEEN_WATERMARKS = 2000;

function alignedWindows(size, slide, emit) {
  const byEnd = new Map();
  return {
    add(reading) {
      for (let end = reading.ts - (reading.ts % slide) + size; end > reading.ts; end -= slide) {
        const sums = byEnd.get(end) ?? byEnd.set(end, new Map()).get(end);
        const soFar = sums.get(reading.id);
        sums.set(reading.id, soFar ? reduce(soFar, reading) : reading);
      }
    },
    advance(watermark) {
      for (const [end, sums] of byEnd) if (end - 1 <= watermark && byEnd.delete(end)) sums.forEach(emit);
    },
  };
}

function sessions(gap, emit) {
  const byKey = new Map(ids.map((id) => [id, []]));
  return {
    add(reading) {
      const open = byKey.get(reading.id);
      const merged = { start: reading.ts, end: reading.ts + gap, sum: reading };
      for (let place = open.length - 1; place >= 0; place--) {
        const { start, end, sum } = open[place];
        if (start > reading.ts + gap || end < reading.ts) continue;
        Object.assign(merged, { start: Math.min(start, merged.start), end: Math.max(end, merged.end) });
        merged.sum = reduce(sum, merged.sum);
        open[place] = open.at(-1);
        open.pop();
      }
      open.push(merged);
    },
    advance(watermark) {
      for (const [id, open] of byKey) {
        for (const { end, sum } of open) if (end - 1 <= watermark) emit(sum);
        byKey.set(
          id,
          open.filter(({ end }) => end - 1 > watermark),
        );
      }
    },
  };
}

function rolling(emit) {
  const sums = new Map();
  return {
    add(reading) {
      const soFar = sums.get(reading.id);
      const sum = soFar ? reduce(soFar, reading) : reading;
      sums.set(reading.id, sum);
      emit(sum);
    },
    advance() {},
  };
}

const LOOPS = {
  tumbling: (emit) => alignedWindows(10_000, 10_000, emit),
  sliding: (emit) => alignedWindows(10_000, 2000, emit),
  session: (emit) => sessions(150, emit),
  rolling,
};

/** In seconds. Undefined for a workload that differs from another only in what an engine makes of it. */
export function timeLoop(name) {
  if (!(name in LOOPS)) return undefined;
  const start = performance.now();
  let [results, total, latest] = [0, 0, -Infinity];
  const { add, advance } = LOOPS[name](({ v }) => ([results, total] = [results + 1, total + v]));
  for (let i = 0; i < RECORDS; i++) {
    const ts = 1_700_000_000_000 + Math.floor(i / 10) - ((i * 31) % 997);
    add({ id: ids[(i * 7919) % KEYS], ts, v: i % 100 });
    latest = Math.max(latest, ts);
    if (i % RECORDS_BETWEEN_WATERMARKS === 0) advance(latest - 1001);
  }
  advance(Infinity);
  checkOutcome(`The ${name} loop`, `${results} results, total ${total}`, WORKLOADS[name]);
  return (performance.now() - start) / 1000;
}
