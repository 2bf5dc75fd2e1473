import type { Step } from "../../../engine/steps.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { compileExpression } from "../../expressions/compile.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import { OneRowOperator } from "./one-row.ts";
import { isSameRow } from "./row-equality.ts";
import { isAddition } from "./stateful-operator.ts";

/** Completes a changelog of upserts, in which a row does not say what it replaces, and a delete may have only its key. */
export class ChangelogNormalizeOperator extends OneRowOperator<PlanNodeOf<"ChangelogNormalize">> {
  protected createStep(): Step {
    const { condition, stateTtl } = this.node;
    const passes = condition ? compileExpression(condition, this.expressionScope) : () => true;
    return (value) => {
      const row = value as RowData;
      const previous = this.current.get();
      if (isAddition(row) && passes(row) === true) {
        if (stateTtl === 0 && previous && isSameRow(previous.row, row))
          this.settle(this.cause, "duplicate", previous.event);
        else this.replace(previous, row, "replaced");
      } else if (previous) {
        this.current.clear();
        this.settle(previous.event, "retracted");
        this.emitChange(RowKind.DELETE, previous.row);
      } else this.settle(this.cause, "unchanged");
    };
  }
}
