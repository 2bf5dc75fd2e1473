import type { javaCheckMessages } from "../en/java-check.ts";
import type { Translation } from "../message.ts";
import { write } from "./grammar.ts";

const KINDS = { variable: "变量", method: "方法", constructor: "构造器", class: "类" };

export const javaCheck: Translation<typeof javaCheckMessages> = {
  noMain: () => "没有哪个类有 main 方法。请添加静态方法 main(String[] args)。",
  tooComplex: () => "这段代码太大或嵌套太深，无法编译。请把它拆成较小的部分。",
  missingClass: (name, packages) =>
    write`找不到符号：类${name}。请添加声明它的文件，或粘贴这个类。` +
    (packages.length > 0 ? write`如果它来自${packages.join("、")}，则这里不支持。` : ""),
  unsupportedClass: (name) => write`这里不支持类${name}。`,
  unsupportedMember: (kind, owner, member, advice) =>
    write`${kind === "method" ? "方法" : "字段"}${`${owner}.${member}`}不存在，或者这里不支持。${advice}`,
  unsupportedOverload: (kind, owner, call, known) =>
    write`${owner}的${KINDS[kind]}${call}不存在，或者这里不支持。` +
    (known.length > 0 ? write`支持的有：${known.join("、")}。` : ""),
  unsupportedLambda: (name) => write`这里不支持把 lambda 用作${name}。请写一个实现它的类。`,
  unsupportedOverride: (method, owner, advice) =>
    write`${method}没有覆盖${owner}的任何方法，或者覆盖了这里不支持的方法，因此永远不会被调用。${advice}`,
  nativeMethod: (name) => write`本地方法${name}无法在这里运行。`,
  unknownType: () => "这个值的类型未知。",
  didYouMean: (name) => write`是不是想写${name}？`,
  onlyObject: () => "只知道这个值是 Object。请强制转换它，或写明它的来源的类型。",

  cannotFind: (kind, name, advice) => write`找不到符号：${KINDS[kind]}${name}。${advice}`,
  cannotFindMember: (kind, name, owner, advice) => write`找不到符号：${owner}中的${KINDS[kind]}${name}。${advice}`,
  alreadyDefined: (kind, name) => write`已定义${KINDS[kind]}${name}。`,
  privateAccess: (name, owner) => write`${name}在${owner}中是 private 的。`,
  staticContext: (kind, name) => write`无法从静态上下文中引用非静态${KINDS[kind]}${name}。`,
  noOuterInstance: (name) => write`需要包含${name}的封闭实例。请把这个类声明为 static。`,

  incompatibleTypes: (from, to) => write`不兼容的类型：${from}无法转换为${to}。`,
  lossyConversion: (from, to) => write`不兼容的类型：从${from}转换到${to}可能会有损失。`,
  voidNotAllowed: () => "此处不允许使用 void 类型。",
  referenceRequired: (type) => write`意外的类型：需要类或数组，但这是${type}。`,
  variableRequired: () => "意外的类型：需要变量，但这是一个值。",
  typeArgumentCount: (name, required) => write`类型参数的数目错误：${name}需要${required}个。`,
  notDereferenceable: (type) => write`无法取消引用${type}。`,
  badOperand: (type, operator) => write`一元运算符${operator}的操作数类型${type}错误。`,
  badOperands: (operator, left, right) => write`二元运算符${operator}的操作数类型错误：${left}和${right}。`,
  arrayRequired: (type) => write`需要数组，但找到${type}。`,
  misplacedInitializer: () => "非法的初始化程序：花括号只能用来给数组赋初值。",
  cannotInfer: (name) => write`无法推断局部变量${name}的类型。`,
  notIterable: (type) => write`for-each 不适用于${type}：需要数组或 Iterable。`,

  noSuitable: (kind, call, known) =>
    write`对于${call}，找不到合适的${KINDS[kind]}。` +
    (known.length > 0 ? write`已声明的有：${known.join("、")}。` : ""),
  ambiguous: (first, second) => write`引用不明确：${first}和${second}都匹配。`,
  abstractClass: (name) => write`${name}是抽象的，无法实例化。`,
  notInstantiable: (name) => write`无法实例化${name}。`,
  abstractSuper: (name) => write`无法直接访问抽象方法${name}。`,
  misplacedConstructorCall: (keyword) => write`对${keyword}的调用必须是构造器中的第一个语句。`,
  notFunctional: (type) => write`不兼容的类型：${type}不是函数式接口。`,
  lambdaWithoutTarget: () => "lambda 表达式或方法引用需要显式的目标类型。",
  lambdaParameters: (type, parameters) => write`lambda 表达式的参数类型不兼容：${type}需要${`(${parameters})`}。`,
  badMethodReference: (name, parameters) => write`方法引用无效：${name}不能应用于${`(${parameters})`}。`,

  interfaceExpected: () => "此处需要接口。",
  classExpected: () => "此处需要类。接口应写在 implements 之后。",
  cyclicInheritance: (name) => write`涉及${name}的循环继承。`,
  finalSuperclass: (name) => write`无法继承 final 类${name}。`,
  notOverridden: (name, method, owner) => write`${name}不是抽象的，并且未覆盖${owner}中的抽象方法${method}。`,
  overridesNothing: () => "方法没有覆盖或实现超类型的方法。",
  wrongResult: (method, owner, given, wanted) =>
    write`${method}无法覆盖${owner}中的方法：返回类型${given}与${wanted}不兼容。`,
  missingBody: () => "缺少方法体，或应声明为 abstract。",

  missingReturn: () => "缺少返回语句。",
  missingReturnValue: () => "不兼容的类型：缺少返回值。",
  unexpectedReturnValue: () => "不兼容的类型：意外的返回值。",
  unreachable: () => "无法访问的语句。",
  misplacedJump: (statement) => write`${statement}在这里没有可以跳转的目标。`,
  notInitialized: (name) => write`可能尚未初始化变量${name}。`,
  finalVariable: (name) => write`无法为 final 变量${name}赋值。`,
  notEffectivelyFinal: (name, isInLambda) =>
    write`从${isInLambda ? "lambda 表达式" : "内部类"}引用的局部变量必须是 final 或实际上的 final 变量，但${name}会改变。`,
  unreportedException: (name) => write`未报告的异常${name}，必须捕获它或声明抛出它。`,
  badSelector: (type) => write`switch 不允许使用类型${type}。`,
  constantRequired: () => "需要常量表达式。",
  notEnumConstant: (name) => write`枚举的 case 标签必须是${name}的常量的名称。`,
  duplicateLabel: () => "case 标签重复。",
  notExhaustive: () => "switch 表达式没有涵盖所有可能的输入值。",
  missingYield: () => "switch 表达式结束时没有提供值。",
};
