import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { Refusal } from "../refusal.ts";

export const unclearConnector = (node: ts.Node): Refusal => new Refusal(node, exportMessages.unclearConnector());

export const unreadColumn = (node: ts.Node, name: string): Refusal =>
  new Refusal(node, exportMessages.unreadColumn(name));

export const unwrittenValue = (node: ts.Node): Refusal => new Refusal(node, exportMessages.unwrittenValue());

export const unnamedColumns = (node: ts.Node): Refusal => new Refusal(node, exportMessages.unnamedColumns());
