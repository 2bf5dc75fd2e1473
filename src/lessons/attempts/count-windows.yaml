right:
  - name: a trigger and an evictor
    edits:
      - replace: '} from "tidemark";'
        with: "  CountEvictor,\n  CountTrigger,\n  GlobalWindows,\n} from \"tidemark\";"
      - replace: ".countWindow(4)"
        with: |-
          .window(GlobalWindows.create())
          .trigger(CountTrigger.of(2))
          .evictor(CountEvictor.of(4))
  - name: reduce for sum
    from: solution
    edits:
      - replace: ".sum(1)"
        with: ".reduce((x, y) => [x[0], x[1] + y[1]])"
wrong:
  - name: the arguments swapped
    fails: results
    from: solution
    edits:
      - replace: "(4, 2)"
        with: "(2, 4)"
  - name: windows of two
    fails: results
    edits:
      - replace: "countWindow(4)"
        with: "countWindow(2)"
  - name: windows of five
    fails: results
    from: solution
    edits:
      - replace: "(4, 2)"
        with: "(5, 2)"
