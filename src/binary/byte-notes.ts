/** What a run of bytes is for. `meaning` says what the particular bytes encode. */
export type ByteRole =
  | "frameLength"
  | "elementTag"
  | "timestamp"
  | "watermark"
  | "status"
  | "value"
  | "stringLength"
  | "text"
  | "count"
  | "nullFlag"
  | "pojoFlag"
  | "rowMask"
  | "side"
  | "ordinal"
  | "byteLength"
  | "scale"
  | "typeTag"
  | "name"
  | "rowKind"
  | "nullBits"
  | "nullSlot"
  | "inline"
  | "pointer"
  | "utf8"
  | "padding";

export interface ByteNote {
  start: number;
  end: number;
  /** The path of the field that these bytes belong to. It is empty for the record itself and its frame. */
  path: readonly (string | number)[];
  role: ByteRole;
  meaning: unknown;
}

/** Collects what the deserializers say about each run of bytes as they read it, for the byte inspector. */
export class ByteNotes {
  readonly all: ByteNote[] = [];
  private path: readonly (string | number)[] = [];

  /** All bytes before `covered` already have a note. */
  constructor(private covered: number) {}

  /** Notes the bytes from the last note up to `end`. */
  upTo(end: number, role: ByteRole, meaning?: unknown): void {
    this.add(this.covered, end, role, meaning);
  }

  add(start: number, end: number, role: ByteRole, meaning?: unknown): void {
    if (end > start) this.all.push({ start, end, path: this.path, role, meaning });
    this.covered = Math.max(this.covered, end);
  }

  enter(step: string | number): void {
    this.path = [...this.path, step];
  }

  leave(): void {
    this.path = this.path.slice(0, -1);
  }
}
