// Finds reads of locals that may have no value yet. A state is the set of locals that may be unassigned, so a place
// that cannot be reached has the empty set, and paths join by union.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Scope } from "./scope.ts";
import type { LocalSymbol } from "./symbols.ts";
import type { Expression, JumpTarget, Statement, SwitchParts } from "./tree.ts";

type State = ReadonlySet<LocalSymbol>;

const NONE: State = new Set();
const join = (a: State, b: State): State => (a === b || b.size === 0 ? a : a.size === 0 ? b : new Set([...a, ...b]));
const without = (state: State, local: LocalSymbol): State =>
  state.has(local) ? new Set([...state].filter((each) => each !== local)) : state;

export function checkDefiniteAssignment(body: readonly Statement[], scope: Scope): void {
  if (scope.compilation.blankReads.size > 0) new Flow(scope).statements(body, NONE);
}

class Flow {
  private breaks = new Map<JumpTarget, State>();
  private readonly continues = new Map<JumpTarget, State>();

  constructor(private readonly scope: Scope) {}

  statements(statements: readonly Statement[], before: State): State {
    return statements.reduce((state, statement) => this.statement(statement, state), before);
  }

  private leaving(target: JumpTarget | undefined, state: State, jumps = this.breaks): State {
    return join(state, (target && jumps.get(target)) ?? NONE);
  }

  private statement(node: Statement, state: State): State {
    switch (node.kind) {
      case "expression":
        return this.expression(node.expression, state);
      case "declare": {
        const declared = join(state, new Set([node.local]));
        return node.value ? without(this.expression(node.value, declared), node.local) : declared;
      }
      case "block":
        return this.leaving(node.target, this.statements(node.body, state));
      case "if": {
        const [ifTrue, ifFalse] = this.condition(node.condition, state);
        return join(this.statements(node.whenTrue, ifTrue), this.statements(node.whenFalse, ifFalse));
      }
      case "loop": {
        const run = (before: State): State =>
          this.leaving(node.target, this.statements(node.body, before), this.continues);
        const tested = node.testsFirst ? state : run(state);
        const [ifTrue, ifFalse] = node.condition ? this.condition(node.condition, tested) : [tested, NONE];
        if (node.testsFirst) this.expressions(node.updates, run(ifTrue));
        return this.leaving(node.target, ifFalse);
      }
      case "forEach": {
        const after = this.expression(node.source, state);
        this.statements(node.body, after);
        return after;
      }
      case "switch":
        return this.cases(
          node,
          state,
          node.cases.some(({ isDefault }) => isDefault),
        );
      case "break":
      case "continue":
      case "yield": {
        const jumps = node.kind === "continue" ? this.continues : this.breaks;
        const after = node.kind === "yield" ? this.expression(node.value, state) : state;
        jumps.set(node.target, this.leaving(node.target, after, jumps));
        return NONE;
      }
      case "return":
      case "throw":
        this.expressions([node.value], state);
        return NONE;
      case "try": {
        const outerBreaks = this.breaks;
        this.breaks = new Map();
        const after = [node, ...node.catches].map(({ body }) => this.statements(body, state)).reduce(join);
        const innerBreaks = this.breaks;
        this.breaks = outerBreaks;
        // What the finalizer assigns is assigned on every way out.
        const finalized = node.finalizer && this.statements(node.finalizer, state);
        const through = (each: State): State =>
          finalized ? new Set([...each].filter((local) => finalized.has(local))) : each;
        for (const [target, each] of innerBreaks) this.breaks.set(target, this.leaving(target, through(each)));
        return through(after);
      }
      case "resource":
        return this.statements(node.body, this.expression(node.value, state));
    }
  }

  private cases({ selector, cases, target }: SwitchParts, before: State, isExhaustive: boolean): State {
    const chosen = this.expression(selector, before);

    const end = cases.reduce((state, { body }) => this.statements(body, join(state, chosen)), NONE);
    return this.leaving(target, isExhaustive ? end : join(end, chosen));
  }

  private condition(node: Expression, state: State): [ifTrue: State, ifFalse: State] {
    if (node.kind === "literal") return node.value ? [state, NONE] : [NONE, state];
    if (node.kind === "unary" && node.operator === "!")
      return this.condition(node.operand, state).reverse() as [State, State];
    if (node.kind === "logical") {
      const [ifTrue, ifFalse] = this.condition(node.left, state);
      const [thenTrue, thenFalse] = this.condition(node.right, node.operator === "&&" ? ifTrue : ifFalse);
      return node.operator === "&&" ? [thenTrue, join(ifFalse, thenFalse)] : [join(ifTrue, thenTrue), thenFalse];
    }
    if (node.kind === "conditional") {
      const [ifTrue, ifFalse] = this.condition(node.condition, state);
      const [a, b] = [this.condition(node.whenTrue, ifTrue), this.condition(node.whenFalse, ifFalse)];
      return [join(a[0], b[0]), join(a[1], b[1])];
    }
    const after = this.expression(node, state);
    return [after, after];
  }

  private expressions(nodes: readonly (Expression | undefined)[], before: State): State {
    return nodes.reduce((state, node) => (node ? this.expression(node, state) : state), before);
  }

  private expression(node: Expression, state: State): State {
    switch (node.kind) {
      case "local": {
        const span = state.has(node.local) && this.scope.compilation.blankReads.get(node);
        if (span) this.scope.report(span, javaCheckMessages.notInitialized(node.local.name));
        return without(state, node.local);
      }
      case "assign":
        if (node.target.kind === "local") return without(this.expression(node.value, state), node.target.local);
        return this.expressions([node.target, node.value], state);
      case "logical":
      case "conditional":
        return join(...this.condition(node, state));
      case "lambda":
        this.statements(node.body, state);
        return state;
      case "switchExpression":
        return this.cases(node, state, true);
      default:
        return this.expressions(operandsOf(node), state);
    }
  }
}

/** An expression's operands, in the order of their evaluation. */
function operandsOf(node: Expression): (Expression | undefined)[] {
  switch (node.kind) {
    case "field":
      return [node.target];
    case "element":
      return [node.array, node.index];
    case "length":
    case "cloneArray":
      return [node.array];
    case "call":
      return [node.target, ...node.args];
    case "new":
      return [node.outer, ...node.args];
    case "newArray":
      return node.items ?? node.lengths;
    case "let":
      return [node.value, node.body];
    case "arithmetic":
    case "comparison":
      return [node.left, node.right];
    case "concat":
      return node.parts;
    case "update":
      return [node.target, node.value];
    case "refusal":
      return node.before;
    default:
      return "operand" in node ? [node.operand] : [];
  }
}
