// Flink's classes take their packages and signatures from the library that runs Java here. Such a member is listed as
//
//     [abstract|overridable] name[(parameter names)][|null or |time] [=> template]
//
// Without brackets it stands for all the overloads. Names choose those with as many parameters, and are the ones that
// an override gets. Where a script means something else than Java does, the member is written out as `declare.ts` says.
import "../../../java/library/index.ts";
import * as java from "../../../java/runtime/declare.ts";
import type { TypeNotation as JavaType } from "../../../java/runtime/signature.ts";
import { type ClassOptions, declare, type LibraryClass, type Member, type TypeNotation } from "./declare.ts";

const SHARED = /^(?:(abstract|overridable) )?(\w+)(?:\(([\w, ]*)\))?(?:\|(null|time))?(?: => (.*))?$/s;
const SPARE_LETTERS = "RXVSABIOKWTU";
/** Overloads that take one of these types cannot be called from a script. */
const JAVA_ONLY =
  /^(Time|SlotSharingGroup|Class|TypeHint|Configuration|TypeInformation|WindowStagger|(Timestamp)?Assigner\w*Supplier|TimestampAssigner)$/;

function javaClassNamed(name: string): java.LibraryClass {
  const [outer, ...nested] = name.split(".");
  const isOfStreams = ({ name }: java.LibraryClass): boolean => /^org\.apache\.flink\.(?!table|shaded)/.test(name);
  const candidates = java.classesNamed(outer!).filter((each) => isOfStreams(each) && !each.outerName);
  const found = candidates.find(({ packageName }) => packageName.endsWith("eventtime")) ?? candidates[0]!;
  return java.findLibraryClass([found.name, ...nested].join("."))!;
}

/** An inner class has the variables of the class around it. */
function variablesOf(declared: java.LibraryClass): string[] {
  const outer = declared.header.modifiers.includes("inner") ? java.findLibraryClass(declared.outerName!) : undefined;
  return [...(outer ? variablesOf(outer) : []), ...declared.header.typeParameters.map(({ name }) => name)];
}

function sharedMembers(owner: java.LibraryClass, letters: readonly string[], text: string): Member[] {
  const [, modifier, name, list, mark, template] = SHARED.exec(text)!;
  const names = list?.split(", ").filter(Boolean);
  const ownVariables = variablesOf(owner);
  return owner.members.flatMap((member): Member[] => {
    if (member.name !== name || (names && names.length !== member.parameters.length)) return [];
    const variables = new Map(ownVariables.map((variable, place) => [variable, letters[place]!]));
    const spare = [...SPARE_LETTERS].filter((letter) => !letters.includes(letter));
    // A static method's variable stands for the class's of the same name, which templates can then use.
    for (const { name } of member.typeParameters)
      if (!member.isStatic || !variables.has(name))
        variables.set(name, letters.includes(name) && member.isStatic ? name : spare.shift()!);
    function convert(type: JavaType): TypeNotation {
      if (type.kind === "array") return convert(type.element);
      if (type.kind === "wildcard")
        return (type.upper ?? type.lower) ? convert((type.upper ?? type.lower)!) : { name: "_", args: [] };
      const declared = variables.has(type.name) ? undefined : java.resolveName(type.name, owner);
      if (!declared) return { name: variables.get(type.name) ?? type.name, args: [] };
      const outerArgs = declared.header.modifiers.includes("inner")
        ? letters.map((letter) => ({ name: letter, args: [] }))
        : [];
      return {
        name: declared.name.slice(declared.packageName.length + 1),
        args: [...outerArgs, ...type.args.map(convert)],
      };
    }
    const parameters = member.parameters.map((type, place) => ({
      type: convert(type),
      name: names?.[place] ?? "value",
      isRest: member.isVarargs && place === member.parameters.length - 1,
    }));
    if (parameters.some(({ type }) => JAVA_ONLY.test(type.name))) return [];
    const result = mark === "time" ? { name: mark, args: [] } : convert(member.type);
    return [
      {
        name,
        modifier: member.isStatic ? "static" : (modifier as Member["modifier"]),
        parameters: member.kind === "field" ? undefined : parameters,
        result: mark === "null" ? { ...result, absence: mark } : result,
        throws: member.throws.length > 0,
        template,
      },
    ];
  });
}

export function flink(head: string, options: ClassOptions, ...members: string[]): LibraryClass {
  const own = declare(head, options);
  const declared = javaClassNamed(own.name);
  return {
    ...own,
    from: options.from ?? (declared.outerName ? undefined : declared.packageName),
    members: members.flatMap((text) =>
      SHARED.test(text) ? sharedMembers(declared, own.variables, text) : declare(head, {}, text).members,
    ),
  };
}
