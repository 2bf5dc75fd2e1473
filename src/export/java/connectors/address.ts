import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { stringLiteral } from "../output/text.ts";
import type { Translation } from "../translation.ts";

/** The name of the variable that holds an address. The command line reads the same one. */
export function variableFor(connection: string): string {
  return `TIDEMARK_CONNECTION_${connection.toUpperCase().replaceAll("-", "_")}`;
}

/** Returns that name as Java code, and adds a note that the variable has to be set. */
export function addressVariable(t: Translation, node: ts.Node, connection: string): string {
  const variable = variableFor(connection);
  t.note(node, exportMessages.address(variable));
  return stringLiteral(variable);
}
