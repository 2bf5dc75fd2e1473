export { epochMillis, nanosOfMilli, type Timestamp, timestampOf } from "../../types/timestamps.ts";
