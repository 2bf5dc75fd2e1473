right:
  - name: an optional field, and open as a property
    from: solution
    edits:
      - replace: |-
          db!: Db;
            open() {
              this.db = new Db();
            }
        with: |-
          db?: Db;
            open = () => void (this.db = new Db());
      - replace: "this.db.price"
        with: "this.db!.price"
      - replace: "this.db.disconnect"
        with: "this.db?.disconnect"
  - name: a cache of prices too
    from: solution
    edits:
      - replace: "db!: Db;"
        with: |-
          db!: Db;
          prices = new Map<string, number>();
      - replace: "return [item, this.db.price(item)];"
        with: |-
          if (!this.prices.has(item)) this.prices.set(item, this.db.price(item));
          return [item, this.prices.get(item)];
wrong:
  - name: connecting at the first record
    fails: logs
    from: solution
    edits:
      - replace: "this.db = new Db();"
        with: ""
      - replace: "return [item, this.db"
        with: |-
          this.db ??= new Db();
          return [item, this.db
      - replace: "this.db.disconnect"
        with: "this.db?.disconnect"
  - name: connecting in the constructor
    fails: logs
    from: solution
    edits:
      - replace: "db!: Db;"
        with: "db = new Db();"
      - replace: "this.db = new Db();"
        with: ""
  - name: never disconnecting
    fails: logs
    from: solution
    edits:
      - replace: "this.db.disconnect();"
        with: ""
  - name: one subtask
    fails: logs
    from: solution
    edits:
      - replace: "setParallelism(2)"
        with: "setParallelism(1)"
