/** A node of a `KeyTrie`. Most nodes have one child, which needs no map. */
export class TrieNode<T> {
  value: T | undefined = undefined;
  private firstPart: unknown = undefined;
  private first: TrieNode<T> | undefined = undefined;
  private others: Map<unknown, TrieNode<T>> | undefined = undefined;

  constructor(
    private readonly parent?: TrieNode<T>,
    private readonly part?: unknown,
  ) {}

  child(part: unknown): TrieNode<T> | undefined {
    return this.others ? this.others.get(part) : this.firstPart === part ? this.first : undefined;
  }

  addChild(part: unknown): TrieNode<T> {
    const child = new TrieNode(this, part);
    if (!this.first && !this.others) [this.firstPart, this.first] = [part, child];
    else {
      this.others ??= new Map([[this.firstPart, this.first!]]);
      this.others.set(part, child);
      this.firstPart = this.first = undefined;
    }
    return child;
  }

  /** Removes this node's value, and prunes the branches that no longer lead to any value. */
  clear(): void {
    this.value = undefined;
    this.prune();
  }

  private prune(): void {
    const { parent } = this;
    if (!parent || this.value !== undefined || this.first || this.others?.size) return;
    if (parent.others) parent.others.delete(this.part);
    else parent.firstPart = parent.first = undefined;
    parent.prune();
  }
}

/**
 * Finds a tuple or a plain object of simple fields by one field after another, which is many times faster than building
 * an identity string for it. It is only a shortcut: an equal key may not be found, as when its fields are in another
 * order.
 */
export class KeyTrie<T> {
  private readonly tuples = new TrieNode<T>();
  private readonly objects = new TrieNode<T>();

  get(key: object): T | undefined {
    let branch: TrieNode<T> | undefined;
    if (Array.isArray(key)) {
      branch = this.tuples;
      for (let position = 0; branch && position < key.length; position++) branch = branch.child(key[position]);
    } else if (Object.getPrototypeOf(key) === Object.prototype) {
      branch = this.objects;
      for (const name in key) branch = branch?.child(name)?.child(key[name as keyof object]);
    }
    return branch?.value;
  }

  /** Adds a key, and returns its node. Returns undefined unless the key is a tuple or plain object of simple fields. */
  add(key: object, value: T): TrieNode<T> | undefined {
    const isTuple = Array.isArray(key);
    if (!isTuple && Object.getPrototypeOf(key) !== Object.prototype) return undefined;
    const parts: unknown[] = isTuple ? Array.from(key) : Object.entries(key).flat(1);
    if (parts.some((part) => (typeof part === "object" && part !== null) || Number.isNaN(part))) return undefined;
    let branch = isTuple ? this.tuples : this.objects;
    for (const part of parts) branch = branch.child(part) ?? branch.addChild(part);
    branch.value = value;
    return branch;
  }
}
