import fc from "fast-check";
import { expect, test } from "vitest";
import { shortString } from "../../binary/short-strings.ts";
import { identityOf } from "../../types/values/identity.ts";
import { KeyTable } from "./key-table.ts";
import { KeyScope } from "./scope.ts";

const part = fc.constantFrom("a", "b", "", "1", '\0["a"]', 1, 1n, 0, -0, NaN, true, null);
const key = fc.oneof(
  part.filter((each) => each !== null),
  fc.array(fc.oneof(part, fc.array(part, { maxLength: 1 })), { maxLength: 2 }),
  fc.array(fc.tuple(fc.constantFrom("a", "b"), part), { maxLength: 2 }).map(Object.fromEntries),
);

function read(text) {
  return shortString(new DataView(new TextEncoder().encode(text).buffer), 0, text.length);
}

test("every shortcut finds just the scope that the key's identity does, as keys come and go", () => {
  const steps = fc.array(fc.tuple(key, fc.boolean(), fc.nat(1)), { minLength: 150, maxLength: 200 });
  fc.assert(
    fc.property(steps, (all) => {
      const table = new KeyTable((each, identity) => new KeyScope(each, identity), undefined);
      const expected = new Map();
      for (const [given, keeps, textsAfter] of all) {
        const each = typeof given === "string" ? read(given) : structuredClone(given);
        if (textsAfter) read("a");
        const scope = table.select(each);
        expect(scope.identity).toSatisfy((identity) => [identity].includes(identityOf(each)));
        if (expected.has(scope.identity)) expect(scope).toBe(expected.get(scope.identity));
        scope.replaceCell(0, keeps ? "state" : undefined);
        table.release();
        if (keeps) expected.set(scope.identity, scope);
        else expected.delete(scope.identity);
        expect(table.size).toBe(expected.size);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
