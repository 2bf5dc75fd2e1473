import type { Annotation, ClassSymbol, MethodSymbol } from "../../../check/symbols.ts";
import {
  accessorOf,
  annotationNamed,
  type Bean,
  beanCache,
  checkAnnotations,
  elementOf,
  elementsOf,
  instanceFields,
  instanceMethods,
  isPublic,
  lineageOf,
  type Member,
  type Property,
  unsupportedSetting,
  upperFirst,
} from "../beans.ts";
import { isContainerType } from "../binder.ts";

const SUPPORTED = {
  JsonProperty: ["value", "access", "required", "defaultValue"],
  JsonGetter: ["value"],
  JsonSetter: ["value"],
  JsonAlias: ["value"],
  JsonIgnore: ["value"],
  JsonIgnoreProperties: ["value", "ignoreUnknown"],
  JsonInclude: ["value"],
  JsonPropertyOrder: ["value", "alphabetic"],
  JsonFormat: ["pattern", "timezone", "shape"],
  JsonCreator: ["mode"],
  JsonValue: [],
  JsonSerialize: ["using"],
  JsonDeserialize: ["using"],
  JsonNaming: ["value"],
  JsonAutoDetect: ["fieldVisibility"],
  JsonPropertyDescription: ["value"],
};

const STANDARD_CONVERTERS = /^(ToStringSerializer|Local(Date|Time|DateTime)(S|Des)erializer)$/;

/** A run of capitals counts as one word. */
const separated = (separator: string) => (name: string) =>
  name.replace(/(?<=[^A-Z_])[A-Z]/g, `${separator}$&`).toLowerCase();

/** The naming strategies, by the names of their constants. */
export const NAMINGS: Record<string, [className: string, rename: (name: string) => string]> = {
  LOWER_CAMEL_CASE: ["LowerCamelCaseStrategy", (same) => same],
  UPPER_CAMEL_CASE: ["UpperCamelCaseStrategy", upperFirst],
  SNAKE_CASE: ["SnakeCaseStrategy", separated("_")],
  KEBAB_CASE: ["KebabCaseStrategy", separated("-")],
  LOWER_CASE: ["LowerCaseStrategy", (name) => name.toLowerCase()],
};

export interface Detection {
  /** The name of a strategy's class. */
  naming?: string;
  seesAllFields: boolean;
  isAlphabetic: boolean;
}

export interface JacksonBean extends Bean {
  /** The names that are skipped without a complaint. */
  ignored: unknown[];
  ignoresUnknown: boolean;
  /** The member that stands for the whole. */
  value?: Member;
  /** A creator that takes the whole value. */
  delegate?: MethodSymbol;
}

/** The members that share a name. */
interface Candidate {
  field?: Member;
  getter?: Member;
  setter?: Member;
  annotations: Annotation[];
  parameter?: number;
}

const explicitName = (annotations: readonly Annotation[]): string | undefined =>
  ["JsonProperty", "JsonGetter", "JsonSetter"].map((name) => elementOf(annotations, name)).find(Boolean);
const isMarked = ({ annotations }: Pick<Member, "annotations">): boolean =>
  annotations.some(({ simpleName }) => /^Json(Property|Getter|Setter|Format)$/.test(simpleName));

function findCreator({ constructors, methods, kind, fields, modifiers }: ClassSymbol): MethodSymbol | undefined {
  const marked = [...constructors, ...methods].find(({ annotations }) => annotationNamed(annotations, "JsonCreator"));
  if (marked || kind === "interface" || kind === "enum" || modifiers.has("abstract")) return marked;
  const count = kind === "record" ? fields.filter(({ isStatic }) => !isStatic).length : 0;
  return (
    constructors.find(({ parameters }) => parameters.length > 0 && parameters.every(isMarked)) ??
    constructors.find(({ parameters }) => parameters.length === count)
  );
}

function candidatesOf(symbol: ClassSymbol, creator: MethodSymbol | undefined): Map<string, Candidate> {
  const lineage = lineageOf(symbol);
  const candidates = new Map<string, Candidate>();
  const add = (name: string, annotations: readonly Annotation[], part: Partial<Candidate>): void => {
    const known = candidates.get(name) ?? { annotations: [] };
    candidates.set(name, { ...part, ...known, annotations: [...known.annotations, ...annotations] });
  };
  for (const field of instanceFields(lineage.toReversed()))
    if (!field.modifiers.has("transient") || isMarked(field)) add(field.name, field.annotations, { field });
  for (const method of instanceMethods(lineage)) {
    const accessor = accessorOf(method);
    const isComponent =
      symbol.kind === "record" && candidates.get(method.name)?.field && method.parameters.length === 0;
    // All the capitals at the start are lowered, so `getAName` gives `aname`.
    const name = isComponent ? method.name : accessor?.rest.replace(/^\p{Lu}+/u, (capitals) => capitals.toLowerCase());
    const side = method.parameters.length === 0 ? "getter" : "setter";
    const isVisible = name !== undefined && (side === "setter" || isPublic(method));
    if (isVisible || isMarked(method)) add(name ?? method.name, method.annotations, { [side]: method });
  }
  creator?.parameters.forEach(({ name, annotations }, parameter) =>
    add(symbol.kind === "record" ? name : (explicitName(annotations) ?? name), annotations, { parameter }),
  );
  return candidates;
}

function describe(symbol: ClassSymbol, detection: Detection): JacksonBean {
  const lineage = lineageOf(symbol);
  const ofClass = lineage.flatMap(({ annotations }) => annotations);
  const members = [...instanceFields(lineage), ...instanceMethods(lineage)];
  const all = [...ofClass, ...members.flatMap(({ annotations }) => annotations)];
  checkAnnotations(
    all,
    ({ simpleName, name }) => /^(Json[A-Z]|Jacksonized$)/.test(simpleName) && !name.includes("gson"),
    SUPPORTED,
  );
  for (const annotation of all.filter(({ simpleName }) => /^Json(S|Des)erialize$/.test(simpleName))) {
    const using = elementOf([annotation], annotation.simpleName, "using");
    if (using && !STANDARD_CONVERTERS.test(using))
      throw unsupportedSetting(`@${annotation.simpleName}(using = ${using}.class)`);
  }
  const naming = elementOf(ofClass, "JsonNaming") ?? detection.naming ?? "LowerCamelCaseStrategy";
  const rename = Object.values(NAMINGS).find(([className]) => className === naming)?.[1];
  if (!rename) throw unsupportedSetting("@JsonNaming");
  const seesAllFields = detection.seesAllFields || elementOf(ofClass, "JsonAutoDetect", "fieldVisibility") === "ANY";
  const ignored = elementsOf(ofClass, "JsonIgnoreProperties");
  const creator = findCreator(symbol);
  const isDelegate = creator?.parameters.length === 1 && symbol.kind !== "record" && !isMarked(creator.parameters[0]!);

  // Properties that an annotation names come after the rest.
  const candidates = [...candidatesOf(symbol, isDelegate ? undefined : creator)];
  candidates.sort(([, a], [, b]) => Number(!!explicitName(a.annotations)) - Number(!!explicitName(b.annotations)));
  const merged = new Map<string, Candidate>();
  for (const [implicitName, candidate] of candidates) {
    const name = explicitName(candidate.annotations) ?? rename(implicitName);
    const known = merged.get(name);
    merged.set(name, {
      ...known,
      ...candidate,
      annotations: [...candidate.annotations, ...(known?.annotations ?? [])],
    });
  }

  const [written, read, parameters]: [Property[], Property[], Property[]] = [[], [], []];
  const positions = new Map<Property, number>();
  for (const [name, { field, getter, setter, parameter, annotations }] of merged) {
    const visibleField = field && (seesAllFields || isPublic(field) || isMarked(field)) ? field : undefined;
    const property: Property = {
      name,
      aliases: elementsOf(annotations, "JsonAlias") as string[],
      getter: getter ?? visibleField,
      // A private field is set directly once a getter shows that it is a property.
      setter: setter ?? (getter ? field : visibleField),
      annotations: [...annotations, ...ofClass.filter(({ simpleName }) => simpleName === "JsonInclude")],
    };
    if (parameter !== undefined) positions.set((parameters[parameter] = property), parameter);
    const access = elementOf(annotations, "JsonProperty", "access");
    const isIgnored =
      annotationNamed(annotations, "JsonIgnore") && elementOf<boolean>(annotations, "JsonIgnore") !== false;
    if (isIgnored) ignored.push(name);
    if (ignored.includes(name)) continue;
    if (property.getter && access !== "WRITE_ONLY") written.push(property);
    const isFilledIn = getter?.kind === "method" && isContainerType(getter.result);
    if (access === "READ_ONLY") ignored.push(name);
    else if (property.setter || parameter !== undefined || isFilledIn) read.push(property);
  }

  const order = elementsOf(ofClass, "JsonPropertyOrder");
  const isAlphabetic = detection.isAlphabetic || elementOf<boolean>(ofClass, "JsonPropertyOrder", "alphabetic");
  const rank = (property: Property): number => {
    const listed = order.indexOf(property.name);
    return listed >= 0
      ? listed
      : order.length + (isAlphabetic && positions.has(property) ? 0 : (positions.get(property) ?? merged.size));
  };
  written.sort((a, b) => rank(a) - rank(b) || (isAlphabetic ? (a.name < b.name ? -1 : 1) : 0));
  return {
    written,
    read,
    ignored,
    creator: creator && !isDelegate ? { method: creator, properties: parameters } : undefined,
    delegate: isDelegate ? creator : undefined,
    ignoresUnknown: elementOf<boolean>(ofClass, "JsonIgnoreProperties", "ignoreUnknown") === true,
    value: members.find(({ annotations }) => annotationNamed(annotations, "JsonValue")),
  };
}

const cached = beanCache<JacksonBean>();

export function jacksonBean(symbol: ClassSymbol, detection: Detection): JacksonBean {
  const { naming, seesAllFields, isAlphabetic } = detection;
  return cached(symbol, `${naming} ${seesAllFields} ${isAlphabetic}`, () => describe(symbol, detection));
}
