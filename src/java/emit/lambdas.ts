import type { Lambda } from "../check/tree.ts";
import { slotsOf } from "../runtime/member-keys.ts";
import { defineLambda, type LambdaLayout } from "../runtime/user-class.ts";
import { nameOf, Scope } from "./scope.ts";
import { emitStatements } from "./statements.ts";

/** An interface may inherit its one abstract method from several others. */
function functionalSlots({ type, method }: Lambda): string[] {
  const namesakes = [type.symbol, ...type.symbol.ancestors.keys()]
    .flatMap(({ methods }) => methods)
    .filter(({ name, isAbstract }) => isAbstract && name === method.name)
    .filter(({ parameters }) => parameters.length === method.parameters.length);
  return [...new Set([method, ...namesakes].flatMap(slotsOf))];
}

/** The name that javac gives to the method that it makes of a lambda. */
function frameName({ methodName = "" }: Scope, number: number): string {
  const around = methodName.replace(/^lambda\$|\$\d+$/g, "");
  return `lambda$${around.replace("<init>", "new").replace("<clinit>", "static")}$${number}`;
}

/** Each lambda is a class whose fields are what it captures, so it can be copied and sent like any object. */
export function emitLambda(around: Scope, lambda: Lambda): string {
  const { output, owner } = around;
  const number = output.nextLambdaOf(owner);
  const scope = new Scope(output, owner, lambda.referenced ? undefined : frameName(around, number));
  scope.isBeforeSuper = around.isBeforeSuper;
  for (const parameter of lambda.parameters) scope.parameter(nameOf(parameter));
  const body = emitStatements(scope, lambda.body);
  const { free } = scope;
  const layout: LambdaLayout = {
    lambda,
    name: `${owner.symbol.binaryName}$$Lambda$${number + 1}`,
    slots: functionalSlots(lambda),
  };

  const name = `L${output.numberOf(layout)}`;
  const stores = free.map((each) => `this.${each}=${each};`).join("");
  const loads = free.map((each) => `const ${each}=this.${each};`).join("");
  output.lambdas.push(
    `class ${name} extends ${output.instancesOf(lambda.type.symbol)}{constructor(${free.join()}){super();${stores}}}`,
    `${scope.call(defineLambda, output.refer(layout), name, scope.toFunction("", lambda.line, loads + body))};`,
  );
  if (free.length > 0) return `(new ${name}(${free.map((each) => around.use(each)).join()}))`;
  output.lambdas.push(`const the${name}=new ${name}();`);
  return `the${name}`;
}
