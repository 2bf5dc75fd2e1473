right:
  - name: a TypeHint
    edits:
      - replace: '} from "tidemark";'
        with: "  TypeHint,\n  TypeInformation,\n} from \"tidemark\";"
      - replace: "TUPLE(STRING, LONG, INT)"
        with: 'TypeInformation.of(new TypeHint("Tuple3<String, Integer, Long>"))'
  - name: no hint on the stream
    from: solution
    edits:
      - replace: ".returns(type)"
        with: ""
wrong:
  - name: three integers, of which one is dropped
    fails: results
    edits:
      - replace: "TUPLE(STRING, LONG, INT)"
        with: "TUPLE(STRING, INT, INT, INT)"
      - replace: ".returns(type)"
        with: ".map(([port, ships, , tonnes]) => [port, ships, tonnes])"
  - name: two longs
    fails: run
    edits:
      - replace: "STRING, LONG, INT"
        with: "STRING, LONG, LONG"
