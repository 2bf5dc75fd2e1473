right:
  - name: a RowTypeInfo
    from: solution
    edits:
      - replace: '} from "tidemark";'
        with: "  RowTypeInfo,\n} from \"tidemark\";"
      - replace: |-
          Types.ROW_NAMED(
              ["port", "ships"], Types.STRING, Types.INT)
        with: 'new RowTypeInfo([Types.STRING, Types.INT], ["port", "ships"])'
  - name: a row with names
    from: solution
    edits:
      - replace: "Row.of(r.port, r.ships)"
        with: |-
          {
            const row = Row.withNames();
            row.setField("port", r.port);
            row.setField("ships", r.ships);
            return row;
          }
wrong:
  - name: still 0 for unknown
    fails: results
    from: solution
    edits:
      - replace: "r.ships)"
        with: "r.ships ?? 0)"
  - name: null for 0 too
    fails: results
    from: solution
    edits:
      - replace: "r.ships)"
        with: "r.ships || null)"
  - name: Long for Integer
    fails: types
    from: solution
    edits:
      - replace: "Types.INT"
        with: "Types.LONG"
