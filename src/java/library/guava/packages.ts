import { shadedUnder } from "../../runtime/declare.ts";

export const BASE = "com.google.common.base";
export const COLLECT = "com.google.common.collect";

// Flink, Curator, Calcite and Hadoop each have a copy, and an IDE offers them all.
shadedUnder(/^.+\.(?=com\.google\.common\.)/);
