// Which uses of a function or a class can share one signature in Java.
import ts from "typescript";
import { pascalCase } from "../output/text.ts";
import { unwrap, isFunction } from "./script.ts";
import { applicationOf, type Helper, type Uses } from "./uses.ts";

const { TypeFlags } = ts;
const DEEPEST = 4;
const STREAM = /Stream|Operator$|Join|CoGroup|Window$/;
const OF_TWO_INPUTS = /Connected|Join|CoGroup/;
export const PRIMITIVES = {
  String: TypeFlags.StringLike,
  Number: TypeFlags.NumberLike,
  Boolean: TypeFlags.BooleanLike,
};
/** Stands in a key for a type that does not determine a Java type. */
const OPEN = "?";

/** One of the types with which a helper is used. */
export interface UseType {
  /** Types that can share a Java type have the same key. */
  key: string;
  /** The suffix for the name of the helper's copy. It may be empty. */
  label: string;
}

export const isOpen = ({ key }: UseType): boolean => key.includes(OPEN);

const isOwn = (symbol: ts.Symbol | undefined): symbol is ts.Symbol =>
  symbol?.declarations?.[0]?.getSourceFile().isDeclarationFile === false;

/** Returns the interface, class or alias of the script that names this type. */
export function declaredSymbolOf(type: ts.Type): ts.Symbol | undefined {
  if (isOwn(type.aliasSymbol)) return type.aliasSymbol;
  // In `type Sale = Readonly<{ … }>` the checker keeps the inner alias.
  const written = type.aliasTypeArguments?.[0]?.getSymbol()?.declarations?.[0];
  const alias =
    written && ts.isTypeLiteralNode(written) && ts.isTypeReferenceNode(written.parent) && written.parent.parent;
  if (alias && ts.isTypeAliasDeclaration(alias)) return (alias as { symbol?: ts.Symbol }).symbol;
  const symbol = type.getSymbol();
  return isOwn(symbol) && symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class) ? symbol : undefined;
}

export function typeArgumentsOf(checker: ts.TypeChecker, type: ts.Type): readonly ts.Type[] {
  if (type.aliasSymbol) return type.aliasTypeArguments ?? [];
  const { target } = type as Partial<ts.TypeReference>;
  return target ? checker.getTypeArguments(type as ts.TypeReference).slice(0, target.typeParameters?.length ?? 0) : [];
}

export function describe(uses: Uses, written: ts.Type, depth = 0): UseType {
  const { checker } = uses;
  const type = uses.actual(written.isUnion() ? written.getNonNullableType() : written);
  const inner = (each: ts.Type): UseType => describe(uses, each, depth + 1);
  const joined = (head: string, parts: readonly UseType[], label: string): UseType => ({
    key: `${head}(${parts.map(({ key }) => key).join()})`,
    label: label + parts.map((part) => part.label).join(""),
  });
  if (type.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.TypeParameter)) return { key: OPEN, label: "" };
  if (depth > DEEPEST) return { key: "", label: "" };
  if (type.flags & TypeFlags.EnumLike) {
    const name = checker.typeToString(checker.getBaseTypeOfLiteralType(type));
    return { key: name, label: pascalCase(name) };
  }
  const members = type.isUnion() ? type.types : [type];
  const primitive = Object.entries(PRIMITIVES).find(([, flag]) => members.every(({ flags }) => flags & flag))?.[0];
  if (primitive) return { key: primitive, label: primitive };
  const [symbol, args] = [declaredSymbolOf(type), typeArgumentsOf(checker, type)];
  if (symbol) return joined(`${symbol.name}@${symbol.declarations![0]!.pos}`, args.map(inner), symbol.name);
  if (type.isUnion()) return joined("|", members.map(inner), "");
  if (args.length > 0) return joined(checker.isTupleType(type) ? "[]" : "<>", args.map(inner), "");
  if (type.getCallSignatures().length > 0) return { key: "=>", label: "" };
  if (type.isClassOrInterface()) return { key: type.symbol.name, label: type.symbol.name };
  const fields = type.getProperties().map((field) => `${field.name}:${inner(checker.getTypeOfSymbol(field)).key}`);
  return { key: `{${fields.sort().join()}}`, label: "" };
}

/** Returns the first expression in a chain of calls and fields. */
function startOf(node: ts.Expression): ts.Expression {
  const inner = unwrap(node);
  const isLink = ts.isPropertyAccessExpression(inner) || ts.isCallExpression(inner);
  return isLink && !/^(read|from)/.test(ts.isCallExpression(inner) ? "" : inner.name.text)
    ? startOf(inner.expression)
    : inner;
}

/** Whether a parameter of this type is likely to be given records that have more fields. */
function isPartial({ checker, nodes }: Uses, type: ts.Type): boolean {
  const fields = type.getProperties();
  if (!(type.flags & TypeFlags.Object) || !isOwn(type.aliasSymbol ?? type.getSymbol()) || fields.length === 0)
    return false;
  return (
    !declaredSymbolOf(type) ||
    nodes.some((node) => {
      const other =
        (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) && checker.getTypeAtLocation(node);
      return other && other !== type && checker.isTypeAssignableTo(other, type);
    })
  );
}

/** If the type does not determine the records, only values from the same variable are known to have the same type. */
function describeValue(uses: Uses, node: ts.Expression, types: readonly ts.Type[]): UseType[] {
  const start = startOf(node);
  const source = (ts.isIdentifier(start) && uses.checker.getSymbolAtLocation(start)?.valueDeclaration) || start;
  const isPassedOn = (type: ts.Type): boolean =>
    ts.isParameter(source) && [type, ...typeArgumentsOf(uses.checker, type)].some((each) => isPartial(uses, each));
  return types.map((type) => {
    const { key, label } = describe(uses, type);
    if (!key.includes(OPEN) && !isPassedOn(type)) return { key, label };
    const isNamed = ts.isIdentifier(start) && start.text.length > 2;
    return { key: `${key}@${source.pos}`, label: isNamed ? pascalCase(start.text) : "" };
  });
}

function describeArgument(uses: Uses, node: ts.Expression, parameter: ts.ParameterDeclaration | undefined): UseType[] {
  const { checker } = uses;
  const type = checker.getTypeAtLocation(node);
  if (!parameter || type.flags & (TypeFlags.Null | TypeFlags.Undefined) || parameter.dotDotDotToken) return [];
  const declared = checker.getTypeAtLocation(parameter).getNonNullableType();
  const wanted = describe(uses, declared);
  const isExact =
    wanted.key in PRIMITIVES ||
    declared.flags & TypeFlags.EnumLike ||
    declared.isClass() ||
    (declared.isUnion() && declared.types.every(({ flags }) => flags & TypeFlags.Object)) ||
    (ts.isObjectLiteralExpression(unwrap(node)) &&
      type.getProperties().every(({ name }) => declared.getProperty(name)));
  return isExact && !isOpen(wanted) ? [wanted] : describeValue(uses, node, [type]);
}

/** Describes the records of the stream or array to whose method the helper is passed. */
function describeInput(uses: Uses, use: ts.Node, takesArrays: boolean): UseType[] {
  const call = uses.receivingCall(use);
  if (!call) return [];
  const { checker } = uses;
  const isSource = call.expression.name.text === "fromSource";
  const receiver = isSource ? call : call.expression.expression;
  const type = checker.getTypeAtLocation(receiver);
  const name = type.getSymbol()?.name ?? "";
  if (!STREAM.test(name) && !(takesArrays && checker.isArrayType(type) && !applicationOf(use))) return [];
  return describeValue(uses, receiver, typeArgumentsOf(checker, type).slice(0, OF_TWO_INPUTS.test(name) ? 2 : 1));
}

/** Returns all the types that decide a helper's Java signature at one use. */
export function typesAtUse(uses: Uses, helper: Helper, use: ts.Node): UseType[] {
  const application = applicationOf(use);
  const generics = uses.typeArgumentsAt(use).map((type) => describe(uses, type));
  if (ts.isClassDeclaration(helper)) {
    const subclass = application?.parent.parent;
    if (!subclass || !ts.isClassDeclaration(subclass)) return [...generics, ...describeInput(uses, use, false)];
    const isFunctionClass = helper.heritageClauses !== undefined && subclass.name !== undefined;
    const [first] = isFunctionClass ? uses.of(subclass as Helper) : [];
    return [
      ...generics,
      ...(first ? typesAtUse(uses, subclass as Helper, first).slice(subclass.typeParameters?.length) : []),
    ];
  }
  const fn = ts.isVariableDeclaration(helper) ? unwrap(helper.initializer!) : helper;
  if (!isFunction(fn)) return describeInput(uses, use, false);
  const args = application && ts.isCallExpression(application) ? application.arguments : [];
  // Only the translation can tell a long from a double. It later drops the copies that turn out the same.
  const numbers = generics.some(({ key }) => key.includes("Number")) ? [{ key: String(use.pos), label: "" }] : [];
  return [
    ...generics,
    ...args.flatMap((each, place) => describeArgument(uses, each, fn.parameters[place])),
    ...describeInput(uses, use, true),
    ...numbers,
  ];
}
