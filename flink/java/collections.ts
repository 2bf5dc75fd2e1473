import type { Choices } from "../random/choices.ts";
import type { Generator } from "./generator.ts";

/** Keys of each type, from a number. Some collide in every table, and some have the very same hash. */
const KEYS: Record<string, (n: string) => string> = {
  Integer: (n) => n,
  Long: (n) => `(${n}) * 4294967297L * ((${n}) % 3) + (${n}) * 64L`,
  String: (n) => `"k" + (${n})`,
  Double: (n) => `(${n}) / 4.0`,
};
const CROWDED: Record<string, (n: string) => string> = {
  Integer: (n) => `(${n}) * 128`,
  Long: (n) => `(${n}) * 64L`,
  String: (n) => `twin(${n})`,
  Double: (n) => `(double) ((${n}) * 4096)`,
};

const members = `
static String twin(int n) {
  String text = "";
  for (int bit = 0; bit < 6; bit++) text += (n >> bit & 1) == 0 ? "Aa" : "BB";
  return text;
}
static void show(Object value) { System.out.println(value); }
static void attempt(Supplier<Object> step) {
  try { show(step.get()); } catch (RuntimeException e) { show(e); }
}`;

const steps = (choices: Choices, make: () => string): string => choices.several(6, 16, make).join("\n");
const value = (code: string): string => `attempt(() -> ${code});`;
const action = (code: string, shown = "c"): string => `attempt(() -> { ${code}; return ${shown}; });`;

/** A loop over scattered numbers, which are `n` in its body. */
function loop(choices: Choices, body: string, most = 70): string {
  const [count, step, range] = [choices.integer(1, most), choices.integer(1, 97), choices.pick(13, 61, 211)];
  return `for (int i = 0; i < ${count}; i++) { int n = (i * ${step} + ${choices.integer(0, 50)}) % ${range}; ${body}; }`;
}

function mapCase(choices: Choices): string {
  const type = choices.pick(...Object.keys(KEYS));
  const keyOf = (choices.chance(0.5) ? CROWDED : KEYS)[type]!;
  const key = (): string => keyOf(String(choices.integer(0, 60)));
  const capacity = choices.pick("", "", "0", "3", "20", "100", "5, 0.5f", "16, 3f");
  const made = choices.pick(
    ...Array<string>(4).fill(`HashMap<>(${capacity})`),
    ...[
      `ConcurrentHashMap<>(${capacity})`,
      `Hashtable<>(${capacity})`,
      `LinkedHashMap<>(4, 0.75f, ${choices.chance(0.5)})`,
    ],
  );
  const n = keyOf("n");
  const step = (): string =>
    choices.pick(
      () => action(loop(choices, `c.put(${n}, i)`)),
      () => action(loop(choices, `c.merge(${n}, i, Integer::sum)`)),
      () => action(loop(choices, `c.computeIfAbsent(${n}, k -> n % 9 == 0 ? null : n)`)),
      () => action(loop(choices, `c.compute(${n}, (k, v) -> v == null ? (Integer) n : v % 2 == 0 ? null : v + 1)`)),
      () => action(loop(choices, `c.putIfAbsent(${n}, i)`)),
      () => action(loop(choices, `c.remove(${n})`, 30)),
      () => action(`c.values().removeIf(v -> v % ${choices.integer(2, 5)} == 0)`),
      () => action(`c.replaceAll((k, v) -> v + 1); c.computeIfPresent(${key()}, (k, v) -> null)`),
      () =>
        action(`Map<${type}, Integer> more = new TreeMap<>(); ${loop(choices, `more.put(${n}, n)`)} c.putAll(more)`),
      () => value(`c.get(${key()}) + " " + c.getOrDefault(${key()}, -1) + " " + c.containsKey(${key()}) + " " + c`),
      () => value(`new ${choices.pick("HashMap", "ConcurrentHashMap", "Hashtable", "TreeMap")}<>(c)`),
      () => value(`new HashSet<>(c.${choices.pick("keySet", "values")}()) + " " + c.hashCode()`),
      () =>
        value(
          `c.keySet().stream().collect(Collectors.${choices.pick("toSet()", "toMap(k -> k, k -> 1)", "groupingBy(k -> k)")})`,
        ),
    )();
  return `Map<${type}, Integer> c = new ${made};\n${steps(choices, step)}`;
}

function sortedCase(choices: Choices): string {
  const order = choices.pick(
    "",
    "",
    "Comparator.<Integer>reverseOrder()",
    "Comparator.<Integer>comparingInt(k -> k / 3)",
  );
  const key = (): number => choices.integer(-2, 65);
  const flag = (): boolean => choices.chance(0.5);
  const narrowing = (): string =>
    choices.pick(
      ".descendingMap()",
      `.headMap(${key()}, ${flag()})`,
      `.tailMap(${key()}, ${flag()})`,
      `.subMap(${key()}, ${flag()}, ${key()}, ${flag()})`,
    );
  const view = (): string => `c${choices.several(0, 2, narrowing).join("")}`;
  const near = (): string => choices.pick("lower", "floor", "ceiling", "higher");
  const step = (): string =>
    choices.pick(
      () => action(loop(choices, "c.put(n, i)", 30)),
      () => action(loop(choices, "c.remove(n)", 15)),
      () => value(view()),
      () => value(`${view()}.${near()}Entry(${key()})`),
      () => value(`${view()}.navigableKeySet().${near()}(${key()})`),
      () =>
        value(
          `${view()}.${choices.pick("firstKey", "lastKey", "pollFirstEntry", "pollLastEntry", "size", "descendingKeySet")}()`,
        ),
      () =>
        action(
          `${view()}.${choices.pick(`put(${key()}, 0)`, `remove(${key()})`, "keySet().removeIf(k -> k % 3 == 0)")}`,
        ),
      () =>
        action(
          `TreeMap<Integer, Integer> t = new TreeMap<>((a, b) -> a % 7 < b % 7 ? -1 : 1); ${loop(choices, "t.put(n, i); if (t.size() > 9) t.pollLastEntry()")}`,
          "t",
        ),
    )();
  return `TreeMap<Integer, Integer> c = new TreeMap<>(${order});\n${steps(choices, step)}`;
}

function listCase(choices: Choices): string {
  const index = (): number => choices.integer(-1, 14);
  const step = (): string =>
    choices.pick(
      () => action(loop(choices, "c.add(n)", 9)),
      () => action(`c.add(${index()}, 7)`),
      () =>
        value(
          `c.${choices.pick(`get(${index()})`, `set(${index()}, 5)`, `remove(${index()})`, `indexOf(${index()})`)}`,
        ),
      () =>
        action(
          `c.subList(${choices.integer(-1, 3)}, ${index()}).${choices.pick("clear()", "add(1)", "sort(null)", "removeIf(v -> v > 9)")}`,
        ),
      () => action(`for (Integer v : c) if (v % ${choices.integer(2, 9)} == 0) c.remove(v)`),
      () =>
        action(
          `Collections.${choices.pick("reverse(c)", "sort(c)", `rotate(c, ${index() - 5})`, `shuffle(c, new Random(${index()}))`)}`,
        ),
      () =>
        action(
          `for (ListIterator<Integer> it = c.listIterator(); it.hasNext(); ) { int v = it.next(); if (v % 3 == 0) it.remove(); else if (v % 5 == 0) it.add(1); else it.set(v + 1); }`,
        ),
      () => value(`c.hashCode() + " " + Collections.binarySearch(c, ${index()}) + " " + Collections.max(c)`),
    )();
  return `List<Integer> c = new ${choices.pick("ArrayList", "LinkedList")}<>();\n${steps(choices, step)}`;
}

function queueCase(choices: Choices): string {
  const made = choices.pick(
    "PriorityQueue<>()",
    "PriorityQueue<>(Comparator.comparing((Integer v) -> -v / 5))",
    "ArrayDeque<>()",
    "LinkedList<>()",
    "ArrayBlockingQueue<>(12)",
  );
  const step = (): string =>
    choices.pick(
      () => action(loop(choices, `c.${choices.pick("add", "offer")}(n)`, 20)),
      () => value(`c.${choices.pick("poll", "peek", "remove", "element")}() + " " + c`),
      () => action(loop(choices, "c.remove(n)", 20)),
      () => action(`c.removeIf(v -> v % ${choices.integer(2, 7)} == 0)`),
      () =>
        action(
          `for (Iterator<Integer> it = c.iterator(); it.hasNext(); ) { int v = it.next(); System.out.print(v + " "); if (v % 3 == 1) it.remove(); }`,
        ),
      () => value("new PriorityQueue<>(c)"),
    )();
  return `Queue<Integer> c = new ${made};\n${steps(choices, step)}`;
}

/** The last comparators break their contract, so their results show each step of the sort. */
function sortCase(choices: Choices): string {
  const run = (): string =>
    `for (int i = 0; i < ${choices.integer(1, 300)}; i++) c.add(${choices.pick("r.nextInt(1000)", "i * 3", "999 - i", "r.nextInt(40)", "i / 9 * 20 + r.nextInt(30)")});`;
  const order = choices.pick(
    "a / 16 - b / 16",
    "a / 16 > b / 16 ? 1 : -1",
    "a / 16 < b / 16 ? -1 : 1",
    "a / 50 > b / 50 ? -1 : 1",
    "a * 9999991 - b * 9999991",
  );
  return [
    `List<Integer> c = new ArrayList<>(); Random r = new Random(${choices.integer(0, 9999)}); int[] trail = {0};`,
    ...choices.several(1, 4, run),
    action(`c.sort((a, b) -> { trail[0] = trail[0] * 31 + a - 2 * b; return ${order}; })`, "c.hashCode()"),
    "show(trail[0]);",
  ].join("\n");
}

function streamCase(choices: Choices): string {
  const small = (): number => choices.integer(0, 9);
  const stage = (): string =>
    choices.pick(
      ...[
        `.filter(v -> v % ${small() + 2} != 0)`,
        `.map(v -> v * ${small()} % 23)`,
        ".distinct()",
        `.limit(${small() + 3})`,
      ],
      ...[`.skip(${small() % 4})`, ".sorted(Comparator.reverseOrder())", ".flatMap(v -> Stream.of(v, v / 2))"],
      ...[
        `.takeWhile(v -> v != ${small()})`,
        `.dropWhile(v -> v > ${small()})`,
        '.peek(v -> System.out.print(v + " "))',
      ],
    );
  const downstream = (): string =>
    choices.pick(
      "counting()",
      "toSet()",
      "summingDouble(v -> v / 10.0)",
      "averagingInt(v -> v)",
      "maxBy(Integer::compare)",
      "summarizingLong(v -> v)",
      'mapping(v -> "" + v, Collectors.joining("/"))',
    );
  const end = (): string =>
    choices.pick(
      ...[".toList()", ".count()", ".findFirst()", `.anyMatch(v -> v == ${small()})`, ".reduce((a, b) -> a * 3 + b)"],
      ...[
        ".mapToDouble(v -> v * 0.1).sum()",
        ".mapToDouble(v -> v / 7.0).summaryStatistics()",
        ".mapToInt(v -> v).average()",
      ],
      ...[".mapToLong(v -> v * 3074457345618258602L).sum()", ".max(Comparator.comparing(v -> v % 4))"],
      ...[
        `.collect(Collectors.${downstream()})`,
        `.collect(Collectors.groupingBy(v -> "g" + v % 19, Collectors.${downstream()}))`,
      ],
      ...[
        `.collect(Collectors.partitioningBy(v -> v > 9, Collectors.${downstream()}))`,
        ".collect(Collectors.toMap(v -> v * 8, v -> v))",
      ],
    );
  const query = (): string => value(`c.stream()${choices.several(0, 4, stage).join("")}${end()}`);
  return `List<Integer> c = new ArrayList<>();\n${loop(choices, "c.add(n)", 30)}\n${choices.several(4, 8, query).join("\n")}`;
}

export const collections: Generator = {
  name: "collections",
  imports: ["java.util.concurrent.*", "java.util.function.*", "java.util.stream.*"],
  members,
  makeCase: (choices) => choices.pick(mapCase, mapCase, sortedCase, listCase, queueCase, sortCase, streamCase)(choices),
};
