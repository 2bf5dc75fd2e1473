import type { Example, GalleryId } from "./examples.ts";
import {
  actionRows,
  clickRows,
  crossingsCsv,
  fareRows,
  loginRows,
  orderRows,
  orderRowsOf,
  toCsv,
  toJsonLines,
} from "./gallery-data.ts";
import javaClickSessions from "./java/ClickSessions.java?raw";
import javaHotItems from "./java/HotItems.java?raw";
import javaLoginFailures from "./java/LoginFailures.java?raw";
import javaPaymentMatching from "./java/PaymentMatching.java?raw";
import backfill from "./pipelines/backfill.ts?raw";
import clickSessions from "./pipelines/click-sessions.ts?raw";
import hotItems from "./pipelines/hot-items.ts?raw";
import loginFailures from "./pipelines/login-failures.ts?raw";
import orderTimeouts from "./pipelines/order-timeouts.ts?raw";
import topEarners from "./pipelines/top-earners.ts?raw";
import sqlClickSessions from "./sql/click-sessions.sql?raw";
import sqlFunnel from "./sql/funnel.sql?raw";
import sqlLoginFailures from "./sql/login-failures.sql?raw";
import sqlOrderTimeouts from "./sql/order-timeouts.sql?raw";
import sqlTopEarners from "./sql/top-earners.sql?raw";

// The topics that the jobs in Java and SQL read.
const actions = { "actions.jsonl": toJsonLines(actionRows()) };
const clicks = { "clicks.jsonl": toJsonLines(clickRows()) };
const fares = { "fares.jsonl": toJsonLines(fareRows()) };
const logins = { "logins.jsonl": toJsonLines(loginRows()) };
const ordersAndPayments = {
  "orders.jsonl": toJsonLines(orderRowsOf("placed")),
  "payments.jsonl": toJsonLines(orderRowsOf("paid")),
};

/** Realistic jobs to start prototyping from. */
export const GALLERY: Record<GalleryId, Required<Pick<Example, "language" | "code" | "files">>> = {
  hotItems: { language: "typescript", code: hotItems, files: { "actions.csv": toCsv(actionRows()) } },
  clickSessions: { language: "typescript", code: clickSessions, files: { "clicks.csv": toCsv(clickRows()) } },
  orderTimeouts: { language: "typescript", code: orderTimeouts, files: { "orders.csv": toCsv(orderRows()) } },
  loginFailures: { language: "typescript", code: loginFailures, files: { "logins.csv": toCsv(loginRows()) } },
  topEarners: { language: "typescript", code: topEarners, files: { "fares.csv": toCsv(fareRows()) } },
  backfill: { language: "typescript", code: backfill, files: { "crossings.csv": crossingsCsv() } },

  javaHotItems: { language: "java", code: javaHotItems, files: actions },
  javaClickSessions: { language: "java", code: javaClickSessions, files: clicks },
  javaPaymentMatching: { language: "java", code: javaPaymentMatching, files: ordersAndPayments },
  javaLoginFailures: { language: "java", code: javaLoginFailures, files: logins },

  sqlTopEarners: { language: "sql", code: sqlTopEarners, files: fares },
  sqlClickSessions: { language: "sql", code: sqlClickSessions, files: clicks },
  sqlOrderTimeouts: { language: "sql", code: sqlOrderTimeouts, files: ordersAndPayments },
  sqlLoginFailures: { language: "sql", code: sqlLoginFailures, files: logins },
  sqlFunnel: { language: "sql", code: sqlFunnel, files: actions },
};
