import { javaSyntaxMessages } from "../../../messages/en/java-syntax.ts";
import type * as ast from "../ast.ts";
import type { Token } from "../tokens.ts";
import { addAccessors } from "./accessors.ts";
import { LombokNames } from "./annotations.ts";
import { addBuilders, moveDefaults } from "./builder.ts";
import { addConstructors, addExceptionConstructors } from "./constructors.ts";
import { nullCheck, statementsFrom, typeText } from "./generate.ts";
import { addEqualsAndHashCode, addToString } from "./object-methods.ts";
import { addSuperBuilder } from "./super-builder.ts";
import { Target } from "./target.ts";

const UNSUPPORTED = new Set("Builder.ObtainVia Delegate ExtensionMethod Helper WithBy CustomLog".split(" "));

/** Each annotation's type of logger, and the method that makes one. */
const LOGGERS = {
  Slf4j: ["org.slf4j.Logger", "org.slf4j.LoggerFactory.getLogger"],
  XSlf4j: ["org.slf4j.ext.XLogger", "org.slf4j.ext.XLoggerFactory.getXLogger"],
  Log4j: ["org.apache.log4j.Logger", "org.apache.log4j.Logger.getLogger"],
  Log4j2: ["org.apache.logging.log4j.Logger", "org.apache.logging.log4j.LogManager.getLogger"],
  Log: ["java.util.logging.Logger", "java.util.logging.Logger.getLogger"],
  CommonsLog: ["org.apache.commons.logging.Log", "org.apache.commons.logging.LogFactory.getLog"],
  JBossLog: ["org.jboss.logging.Logger", "org.jboss.logging.Logger.getLogger"],
};

export function mayUseLombok(tokens: readonly Token[]): boolean {
  return tokens.some(({ text }, place) => text === "val" || (text === "@" && tokens[place + 1]?.text !== "Override"));
}

type AnyNode = ast.Member | ast.Statement | ast.Expression | ast.Annotation;

/**
 * Writes out what Lombok's annotations stand for, in a tree that nobody else has yet. `@SneakyThrows` and
 * `@Synchronized` need nothing, as there are no checked exceptions or threads here.
 */
export function expandLombok(unit: ast.CompilationUnit): void {
  const names = new LombokNames(unit);

  const enclosing: ast.ClassDeclaration[] = [];

  function visit(value: unknown, outer?: Target): void {
    if (typeof value !== "object" || value === null) return;
    const node = value as AnyNode;
    if (node.kind === "class") {
      const target = new Target(node, names, outer);
      enclosing.push(node);
      for (const part of [node.annotations, node.constants]) visit(part);
      for (const member of node.members) visit(member, target);
      enclosing.pop();
      return expandClass(target);
    }
    for (const [key, part] of Object.entries(node)) if (key !== "span" && key !== "nameSpan") visit(part);
    if (node.kind === "local") expandVal(node, names);
    else if (node.kind === "block") expandCleanup(node.statements, names);
    else if (node.kind === "method" || node.kind === "constructor") checkParameters(node, names, outer);
    else if (node.kind === "annotation" && UNSUPPORTED.has(names.resolve(node.name) ?? "")) {
      enclosing.at(-1)!.unsupported ??= {
        message: javaSyntaxMessages.lombokUnsupported(`@${node.name}`),
        span: node.span,
      };
    }
  }
  visit(unit.types);
}

function expandClass(target: Target): void {
  addModifiers(target);
  moveDefaults(target);
  addAccessors(target);
  addSuperBuilder(target);
  addExceptionConstructors(target);
  addConstructors(target);
  addBuilders(target);
  addEqualsAndHashCode(target);
  addToString(target);
  addLogger(target);
  addFieldNames(target);
}

function addModifiers(target: Target): void {
  const { declaration, names } = target;
  const add = ({ modifiers }: ast.Modified, modifier: ast.Modifier): void => {
    if (!modifiers.includes(modifier)) modifiers.push(modifier);
  };
  if (target.find("UtilityClass")) {
    if (target.outer) add(declaration, "static");
    for (const member of declaration.members)
      if ("modifiers" in member && member.kind !== "constructor") add(member, "static");
  }
  const [value, defaults] = [target.find("Value"), target.find("FieldDefaults")];
  if (value && !target.find("NonFinal")) add(declaration, "final");
  const access = defaults ? defaults.access("level", "NONE") : value && "private";
  for (const field of target.instanceFields) {
    const hasAccess = field.modifiers.some((modifier) => /public|protected|private/.test(modifier));
    if (access && !hasAccess && !names.find(field, "PackagePrivate")) add(field, access as ast.Modifier);
    if ((defaults ? defaults.flag("makeFinal") : value) && !names.find(field, "NonFinal")) add(field, "final");
  }
}

function addLogger(target: Target): void {
  const { members, form } = target.declaration;
  for (const [annotation, [type, factory]] of Object.entries(LOGGERS)) {
    const usage = target.find(annotation);
    if (!usage || form === "interface" || target.fields.some(({ name }) => name === "log")) continue;
    const topic = usage.text("topic");
    const owner = topic ? JSON.stringify(topic) : `${target.name}.class${annotation === "Log" ? ".getName()" : ""}`;
    target.add(`private static final ${type} log = ${factory}(${owner});`, usage);
    // The logger comes first, since other static initializers may use it.
    members.unshift(members.pop()!);
  }
}

function addFieldNames(target: Target): void {
  const usage = target.find("FieldNameConstants");
  if (!usage) return;
  const isIncluded = (field: ast.FieldDeclaration): boolean =>
    target.names.find(field, "FieldNameConstants.Include") !== undefined ||
    !(
      usage.flag("onlyExplicitlyIncluded") ||
      field.modifiers.includes("transient") ||
      target.names.find(field, "FieldNameConstants.Exclude")
    );
  const names = target.instanceFields.filter(isIncluded).map(({ name }) => name);
  const type = usage.text("innerTypeName") || "Fields";
  const constants = names.map((name) => `public static final java.lang.String ${name} = "${name}";`);
  target.add(
    usage.flag("asEnum")
      ? `public enum ${type} { ${names.join(", ")} }`
      : `public static final class ${type} { ${constants.join(" ")} }`,
    usage,
  );
}

function expandVal(local: ast.LocalVariable, names: LombokNames): void {
  const name = local.type?.kind === "classType" ? names.resolve(typeText(local.type)) : undefined;
  if (name === "val" || name === "var") local.type = undefined;
}

function checkParameters(
  callable: ast.MethodDeclaration | ast.ConstructorDeclaration,
  names: LombokNames,
  owner?: Target,
): void {
  const isCompact = callable.kind === "constructor" && callable.isCompact;
  const statements = callable.body?.statements ?? [];
  const checks = (isCompact ? (owner?.declaration.components ?? []) : callable.parameters).flatMap((parameter) => {
    const usage = names.find(parameter, "NonNull");
    return usage ? statementsFrom(nullCheck(parameter), usage.span) : [];
  });
  statements.splice(statements[0]?.kind === "constructorCall" ? 1 : 0, 0, ...checks);
}

/** What follows a `@Cleanup` variable moves into a `try`, which closes it. */
function expandCleanup(statements: ast.Statement[], names: LombokNames): void {
  for (let place = statements.length - 1; place >= 0; place--) {
    const local = statements[place]!;
    const usage = local.kind === "local" && names.find(local, "Cleanup");
    if (!usage) continue;
    const closing = `if (${local.name} != null) ${local.name}.${usage.text("value") ?? "close"}();`;
    const [guarded] = statementsFrom(`try {} finally { ${closing} }`, usage.span) as [ast.Try];
    guarded.body.statements = statements.splice(place + 1, Infinity, guarded);
  }
}
