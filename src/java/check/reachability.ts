import type { Jump } from "./scope.ts";
import type { Statement } from "./tree.ts";

/** Whether control may run off the end of the statements, by Java's rules. */
export function canComplete(statements: readonly Statement[]): boolean {
  const last = statements.at(-1);
  if (!last) return true;
  const isLeft = "target" in last && (last.target as Jump | undefined)?.isLeft === true;
  switch (last.kind) {
    case "expression":
    case "declare":
    case "forEach":
      return true;
    case "block":
      return isLeft || canComplete(last.body);
    case "if":
      return canComplete(last.whenTrue) || canComplete(last.whenFalse);
    case "loop": {
      const { condition, testsFirst, body, target } = last;
      const isEndless = !condition || (condition.kind === "literal" && condition.value === true);
      return isLeft || (!isEndless && (testsFirst || (target as Jump).isContinued || canComplete(body)));
    }
    case "switch":
      return isLeft || !last.cases.some(({ isDefault }) => isDefault) || canComplete(last.cases.at(-1)!.body);
    case "try":
      return canComplete(last.finalizer ?? []) && [last, ...last.catches].some(({ body }) => canComplete(body));
    case "resource":
      return canComplete(last.body);
    default:
      return false;
  }
}
