import type { Example } from "./examples.ts";
import { actionsCsv, clicksCsv, crossingsCsv, faresCsv, loginsCsv, ordersCsv } from "./gallery-data.ts";
import backfill from "./pipelines/backfill.ts?raw";
import clickSessions from "./pipelines/click-sessions.ts?raw";
import hotItems from "./pipelines/hot-items.ts?raw";
import loginFailures from "./pipelines/login-failures.ts?raw";
import orderTimeouts from "./pipelines/order-timeouts.ts?raw";
import topEarners from "./pipelines/top-earners.ts?raw";

/** Realistic jobs to start prototyping from. */
export const GALLERY: Example[] = [
  { id: "hotItems", code: hotItems, files: { "actions.csv": actionsCsv() } },
  { id: "clickSessions", code: clickSessions, files: { "clicks.csv": clicksCsv() } },
  { id: "orderTimeouts", code: orderTimeouts, files: { "orders.csv": ordersCsv() } },
  { id: "loginFailures", code: loginFailures, files: { "logins.csv": loginsCsv() } },
  { id: "topEarners", code: topEarners, files: { "fares.csv": faresCsv() } },
  { id: "backfill", code: backfill, files: { "crossings.csv": crossingsCsv() } },
];
