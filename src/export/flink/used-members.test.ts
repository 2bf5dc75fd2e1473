import { expect, test } from "vitest";
import { withUsedMembers } from "./used-members.ts";

const TIDES = `package a;

import java.util.List;
import java.util.Map;

/** Has a { in its comment. */
public final class Tides {
    private static final Map<String, Integer> LEVELS = Map.of("};", 1);
    private static final int[] HOURS = {6, 12};

    private Tides() {}

    /** Not Moons.full(). */
    public static <T> List<T> none() {
        return List.of();
    }

    @SuppressWarnings("unused")
    static int level(String name) {
        return name.charAt(0) == '}' ? Moons.full() : LEVELS.get(name);
    }

    private record Hour(int at) {
        int first() {
            return HOURS[0];
        }
    }

    static Object hour() {
        return new Hour(1);
    }
}
`;
const MOONS = "package a;\n\nfinal class Moons {\n    static int full() {\n        return 1;\n    }\n}\n";

const usedBy = (Job) => withUsedMembers({ Job, Tides: TIDES, Moons: MOONS }, (name) => name !== "Job");

test("a helper keeps what the job calls, with its comments and its imports", () => {
  const Job = 'class Job { Object a = Tides.<List<String>>none(); String b = "Tides.level()"; /* Moons */ }';
  expect(usedBy(Job)).toEqual({
    Job,
    Tides: `package a;

import java.util.List;

/** Has a { in its comment. */
public final class Tides {
    private Tides() {}

    /** Not Moons.full(). */
    public static <T> List<T> none() {
        return List.of();
    }
}
`,
  });
});

test("a member brings the members and the helpers that it uses", () => {
  const { Tides, Moons } = usedBy("class Job { Object a = stream.map(Tides::level); }");
  expect([Tides.match(/LEVELS =|HOURS|none|Hour|@\w+/g), Moons]).toEqual([["LEVELS =", "@SuppressWarnings"], MOONS]);
  expect(usedBy("class Job { Object a = Tides.hour(); }").Tides).toMatch(/HOURS = \{6, 12\};[^]*record Hour/);
});

test("a helper that is used in full stays as it is", () => {
  expect(usedBy("class Job { { Tides.none(); Tides.level(); Tides.hour(); } }").Tides).toBe(TIDES);
});
