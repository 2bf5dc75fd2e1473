import type { Translations } from "../message.ts";
import { addresses } from "./addresses.ts";
import { alignment } from "./alignment.ts";
import { api } from "./api.ts";
import { binary } from "./binary.ts";
import { common } from "./common.ts";
import { connectors } from "./connectors.ts";
import { engine } from "./engine.ts";
import { flinkExport } from "./export.ts";
import { exportTypes } from "./export-types.ts";
import { fieldAggregations, files, sourceOptions, timestamps } from "./files.ts";
import { functions } from "./functions.ts";
import { javaCollections } from "./java-collections.ts";
import { javaFlink } from "./java-flink.ts";
import { javaCheck } from "./java-check.ts";
import { javaText } from "./java-text.ts";
import { javaTime } from "./java-time.ts";
import { javaSyntax } from "./java-syntax.ts";
import { javaRun } from "./java-run.ts";
import { javaConnector } from "./java-connectors.ts";
import { kafka } from "./kafka.ts";
import { limits } from "./limits.ts";
import { mismatches } from "./mismatches.ts";
import { mysql } from "./mysql.ts";
import { flinkProject } from "./project.ts";
import { quantities } from "./quantities.ts";
import { records } from "./records.ts";
import { recovery } from "./recovery.ts";
import { rows } from "./rows.ts";
import { runner } from "./runner.ts";
import { schema } from "./schema.ts";
import { script } from "./script.ts";
import { shrink } from "./shrink.ts";
import { sqlApi } from "./sql-api.ts";
import { sqlConnector } from "./sql-connector.ts";
import { sqlExpression } from "./sql-expression.ts";
import { sqlName } from "./sql-name.ts";
import { sqlOperator } from "./sql-operator.ts";
import { sqlPlan } from "./sql-plan.ts";
import { sqlSyntax } from "./sql-syntax.ts";
import { sqlWindow } from "./sql-window.ts";
import { state } from "./state.ts";
import { bridge, systems } from "./systems.ts";
import { time } from "./time.ts";
import { types } from "./types.ts";
import { unsupported } from "./unsupported.ts";
import { windows } from "./windows.ts";
import { damage, workspace } from "./workspace.ts";
import { writes } from "./writes.ts";

export const translations: Translations = {
  alignment,
  api,
  binary,
  bridge,
  common,
  connectors,
  damage,
  engine,
  exportTypes,
  fieldAggregations,
  files,
  flinkExport,
  flinkProject,
  functions,
  javaCollections,
  javaCheck,
  javaText,
  javaFlink,
  javaTime,
  javaSyntax,
  javaRun,
  javaConnector,
  kafka,
  limits,
  mismatches,
  quantities,
  records,
  recovery,
  rows,
  runner,
  schema,
  script,
  shrink,
  sourceOptions,
  sqlApi,
  sqlConnector,
  sqlExpression,
  sqlName,
  sqlOperator,
  sqlPlan,
  sqlSyntax,
  sqlWindow,
  state,
  systems,
  time,
  timestamps,
  types,
  unsupported,
  windows,
  workspace,
  writes,
  addresses,
  mysql,
};
