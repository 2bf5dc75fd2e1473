import { Either } from "../values/either.ts";
import { classNameOf } from "../values/objects.ts";

/**
 * Gives ids to the classes of records, so that an instance keeps its methods when it is sent to a subtask that has its
 * own copy of the class. An id is the class's name, `@`, and a suffix that is the same in every evaluation of the
 * script.
 */
export class ClassRegistry {
  private readonly ids = new Map<object, string>();
  private readonly prototypes = new Map<string, object>();

  constructor() {
    this.register(Either.prototype, "tidemark");
  }

  register(prototype: object, place: string | number): string {
    const id = `${classNameOf(prototype)}@${place}`;
    this.ids.set(prototype, id);
    this.prototypes.set(id, prototype);
    return id;
  }

  idOf(prototype: object): string {
    return this.ids.get(prototype) ?? this.register(prototype, `#${this.ids.size}`);
  }

  /** An unknown class gets an empty class of the same name. In the page, every class is unknown. */
  prototypeOf(id: string): object {
    let prototype = this.prototypes.get(id) ?? this.findByName(id);
    if (!prototype) {
      const standIn = Object.defineProperty(class {}, "name", { value: id.replace(/@[^@]*$/, "") });
      prototype = standIn.prototype;
      this.ids.set(prototype, id);
      this.prototypes.set(id, prototype);
    }
    return prototype;
  }

  /**
   * Finds a class by its name alone. An edit changes the ids, and state from before a savepoint still has the old ones.
   */
  private findByName(id: string): object | undefined {
    const [, name] = /^(.*@)\d+$/.exec(id) ?? [];
    const namesakes = [...this.prototypes].filter(([other]) => name && other.replace(/\d+$/, "") === name);
    if (namesakes.length !== 1) return undefined;
    return this.prototypes.set(id, namesakes[0]![1]).get(id);
  }
}
