import type { Example, JavaExampleId } from "./examples.ts";
import orderTimeouts from "./java/OrderTimeouts.java?raw";
import orders from "./java/orders.jsonl?raw";
import reading from "./java/Reading.java?raw";
import tideWindows from "./java/TideWindows.java?raw";

const LEVELS = [
  "kiel,1,52",
  "emden,3,140",
  "kiel,8,55",
  "kiel,11,61",
  "emden,9,146",
  "emden,13,151",
  "kiel,6,58",
  "kiel,23,64",
];

export const JAVA_EXAMPLES: Record<JavaExampleId, Omit<Example, "id">> = {
  javaSensors: {
    code: tideWindows,
    otherCode: [{ name: "Reading.java", text: reading }],
    sockets: { "localhost:9999": LEVELS },
  },
  javaTimers: { code: orderTimeouts, files: { "orders.jsonl": orders } },
};
