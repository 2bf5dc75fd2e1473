import fc from "fast-check";
import { expect, test } from "vitest";
import { Scope } from "./scope.ts";
import { TimerQueue } from "./timer-queue.ts";

const action = fc.constantFrom(..."register ".repeat(12).trim().split(" "), "delete", "delete", "delete", "fire");
const steps = fc.array(fc.tuple(action, fc.nat(1), fc.nat(1), fc.nat(60)), { minLength: 100, maxLength: 400 });

test("timers fire once, by time and then in the order in which they were set, however many a scope has", () => {
  fc.assert(
    fc.property(steps, (all) => {
      const scopes = [new Scope(), new Scope()];
      const [fired, expected, pending] = [[], [], [[], []]];
      const queues = [0, 1].map(
        (clock) =>
          new TimerQueue(!clock, { context: { interrupt() {} } }, (scope, time) =>
            fired.push([clock, scopes.indexOf(scope), time]),
          ),
      );
      for (const [verb, clock, scope, time] of [...all, ["fire", 0, 0, 999], ["fire", 1, 0, 999]]) {
        const isSame = (timer) => timer[1] === scope && timer[2] === time;
        if (verb === "fire") {
          queues[clock].fireUpTo(time / 8);
          expected.push(...pending[clock].filter((timer) => timer[2] <= time / 8).sort((a, b) => a[2] - b[2]));
          pending[clock] = pending[clock].filter((timer) => timer[2] > time / 8);
          continue;
        }
        queues[clock][verb](scopes[scope], time);
        if (verb === "delete") pending[clock] = pending[clock].filter((timer) => !isSame(timer));
        else if (!pending[clock].some(isSame)) pending[clock].push([clock, scope, time]);
      }
      expect(fired).toEqual(expected);
      expect(scopes.map(({ isEmpty }) => isEmpty)).toEqual([true, true]);
    }),
    { seed: 1 },
  );
});
