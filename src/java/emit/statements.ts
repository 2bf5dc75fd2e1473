import type { Expression, JumpTarget, Statement, SwitchExpression, SwitchParts } from "../check/tree.ts";
import { caught } from "../runtime/catching.ts";
import { erasedNameOf } from "../runtime/class-object.ts";
import { runtimeClass } from "../runtime/declare.ts";
import { isInstance } from "../runtime/object.ts";
import { throwUnmatched } from "../runtime/operations.ts";
import { emitExpression } from "./expressions.ts";
import { nonNull } from "./null-checks.ts";
import { literal } from "./output.ts";
import { nameOf, type Scope, SELF } from "./scope.ts";
import { emitUpdate, property } from "./variables.ts";

type StatementOf<Kind> = Extract<Statement, { kind: Kind }>;

const labelOf = ({ id }: JumpTarget): string => `j${id}`;

export function emitStatements(scope: Scope, statements: readonly Statement[]): string {
  return statements.map((statement) => scope.at(statement.line) + emitStatement(scope, statement)).join("");
}

function emitEffect(scope: Scope, node: Expression): string {
  return node.kind === "update" ? emitUpdate(scope, node, false) : emitExpression(scope, node);
}

function emitStatement(scope: Scope, node: Statement): string {
  const emit = (part: Expression): string => emitExpression(scope, part);
  const block = (body: readonly Statement[]): string => `{${emitStatements(scope, body)}}`;
  switch (node.kind) {
    case "expression":
      return `${emitEffect(scope, node.expression)};`;
    case "declare": {
      const name = scope.declare(nameOf(node.local));
      return node.value ? `${name}=${emit(node.value)};` : "";
    }
    case "block":
      return (node.target ? `${labelOf(node.target)}:` : "") + block(node.body);
    case "if": {
      const first = `if(${emit(node.condition)})${block(node.whenTrue)}`;
      return node.whenFalse.length > 0 ? `${first}else${block(node.whenFalse)}` : first;
    }
    case "loop": {
      const condition = node.condition ? emit(node.condition) : "true";
      const body = `{${scope.countRound(node.line)}${emitStatements(scope, node.body)}}`;
      const updates = node.updates.map((update) => emitEffect(scope, update)).join();
      const loop = node.testsFirst ? `for(;${condition};${updates})${body}` : `do${body}while(${condition});`;
      return `${labelOf(node.target)}:${loop}`;
    }
    case "forEach":
      return emitForEach(scope, node);
    case "switch":
      return emitSwitch(scope, node, node.line);
    case "break":
    case "continue":
      return `${node.kind} ${labelOf(node.target)};`;
    case "yield":
      return emitReturn(scope, node.value);
    case "return":
      return node.value ? emitReturn(scope, node.value) : `return ${scope.isConstructor ? SELF : ""};`;
    case "throw":
      return `throw(${nonNull(scope, node.value, emit(node.value), node.line, "throw exception")});`;
    case "try":
      return emitTry(scope, node);
    case "resource":
      return emitResource(scope, node);
  }
}

/** WebKit would make a tail call, which leaves this function and its line out of stack traces. */
function emitReturn(scope: Scope, value: Expression): string {
  return `{const result=${emitExpression(scope, value)};return result}`;
}

function slotOf(className: string, method: string): string {
  return property(runtimeClass(className).library!.members.find(({ name }) => name === method)!.slot);
}

function emitForEach(scope: Scope, { over, source, item, body, target, line }: StatementOf<"forEach">): string {
  const action = over === "array" ? "read the array length" : `invoke "${erasedNameOf(source.type)}.iterator()"`;
  const checked = nonNull(scope, source, emitExpression(scope, source), line, action);
  const [held, name, at] = [scope.temporary(), scope.declare(nameOf(item)), scope.at(line)];
  const rest = `${scope.countRound(line)}${emitStatements(scope, body)}`;
  if (over === "array") {
    const index = scope.temporary();
    const head = `${held}=${checked}.items,${index}=0;${index}<${held}.length;${index}++`;
    return `${labelOf(target)}:for(${head}){${name}=${held}[${index}];${rest}}`;
  }
  const iterator = `${checked}${at}${slotOf("java.lang.Iterable", "iterator")}()`;
  const [hasNext, next] = ["hasNext", "next"].map((method) => `${held}${slotOf("java.util.Iterator", method)}()`);
  return `${labelOf(target)}:for(${held}=${iterator};${hasNext};){${name}=${next};${rest}}`;
}

function emitSwitch(scope: Scope, { selector, on, cases, target }: SwitchParts, line: number): string {
  let value = emitExpression(scope, selector);
  if (on === "string") value = nonNull(scope, selector, value, line, 'invoke "String.hashCode()"');
  if (on === "enum")
    value = `${nonNull(scope, selector, value, line, `invoke "${erasedNameOf(selector.type)}.ordinal()"`)}.constantName`;
  const clauses = cases.map(({ labels, isDefault, body }) => {
    const heads = labels.map((label) => `case ${literal(label)}:`).join("");
    // A case has no labels if the selector's class is missing. The selector is then refused first.
    if (!heads && !isDefault) return "";
    return `${heads}${isDefault ? "default:" : ""}${emitStatements(scope, body)}`;
  });
  return `${labelOf(target)}:switch(${value}){${clauses.join("")}}`;
}

/**
 * Only its own `yield` can leave a switch expression, so it can be a function. That function has no frame in a stack
 * trace.
 */
export function emitSwitchExpression(scope: Scope, node: SwitchExpression): string {
  const body = `${emitSwitch(scope, node, node.line)}${scope.callAt(node.line, throwUnmatched)};`;
  return `(()=>{${body}})${scope.output.mark(undefined)}()${scope.at(node.line)}`;
}

function emitTry(scope: Scope, { body, catches, finalizer }: StatementOf<"try">): string {
  let code = emitStatements(scope, body);
  if (catches.length > 0) {
    const clauses = catches.map(({ classes, local, body: handler }) => {
      const tests = classes.map((symbol) => scope.call(isInstance, "error", scope.output.runtimeOf(symbol)));
      const name = scope.declare(nameOf(local));
      return `if(${tests.join("||") || "false"}){${name}=error;${emitStatements(scope, handler)}}else `;
    });
    code = `try{${code}}catch(error){error=${scope.call(caught, "error")};${clauses.join("")}throw error}`;
  }
  return finalizer ? withFinalizer(scope, code, () => emitStatements(scope, finalizer)) : code;
}

/**
 * A finalizer does not run for a refusal or a signal, which `caught` rethrows before the variable is set again. It is
 * given that variable, which holds the exception or null.
 */
function withFinalizer(scope: Scope, body: string, finalizer: (thrown: string) => string): string {
  const thrown = scope.temporary();
  const handler = `${thrown}=false;throw ${thrown}=${scope.call(caught, "error")}`;
  return `${thrown}=null;try{${body}}catch(error){${handler}}finally{if(${thrown}!==false){${finalizer(thrown)}}}`;
}

function emitResource(scope: Scope, { local, value, close, body }: StatementOf<"resource">): string {
  const name = scope.declare(nameOf(local));
  const opening = `${name}=${emitExpression(scope, value)};`;
  const closing = (thrown: string): string => {
    const handler = `if(${thrown}===null)throw error;${thrown}.suppressed.push(${scope.call(caught, "error")})`;
    return `if(${name}!==null)try{${emitExpression(scope, close)}}catch(error){${handler}}`;
  };
  return opening + withFinalizer(scope, emitStatements(scope, body), closing);
}
