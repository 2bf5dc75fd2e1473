right:
  - name: a hint after sum too
    from: solution
    edits:
      - replace: ".sum(1)"
        with: ".sum(1).returns(TUPLE(STRING, INT))"
  - name: a TypeHint
    from: solution
    edits:
      - replace: '} from "tidemark";'
        with: "  TypeHint,\n} from \"tidemark\";"
      - replace: "TUPLE(STRING, INT, INT)"
        with: 'new TypeHint("Tuple3<String, Integer, Integer>")'
wrong:
  - name: the hint on a map that changes nothing
    fails: typeHints
    from: solution
    edits:
      - replace: ".returns(TUPLE(STRING, INT));"
        with: ".map((pair) => pair).returns(TUPLE(STRING, INT));"
  - name: the hint on a filter
    fails: typeHints
    from: solution
    edits:
      - replace: ".returns(TUPLE(STRING, INT, INT))"
        with: ".filter(() => true).returns(TUPLE(STRING, INT, INT))"
  - name: Long for Integer
    fails: types
    from: solution
    edits:
      - replace: "TUPLE(STRING, INT, INT)"
        with: "TUPLE(STRING, INT, Types.LONG)"
