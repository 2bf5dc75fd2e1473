right:
  - name: the fields joined by a separator
    edits:
      - replace: click.f0)
        with: click.f0 + "/" + click.f1)
  - name: a KeySelector class, whose type is not erased
    edits:
      - replace: .keyBy(click -> click.f0)
        with: |-
          .keyBy(new KeySelector<Tuple3<String, String, Integer>, Tuple2<String, String>>() {
                  public Tuple2<String, String> getKey(Tuple3<String, String, Integer> click) {
                    return Tuple2.of(click.f1, click.f0);
                  }
                })
      - replace: import org.apache.flink.api.java.tuple
        with: |-
          import org.apache.flink.api.java.functions.KeySelector;
          import org.apache.flink.api.java.tuple

  - name: the tuple printed as a string
    from: solution
    edits: [{ replace: .print(), with: ".map(count -> count.toString()).print()" }]
wrong:
  - name: the fields joined with no separator
    edits:
      - replace: click.f0)
        with: click.f0 + click.f1)
    fails: results
  - name: only the page
    edits:
      - replace: click.f0)
        with: click.f1)
    fails: results
  - name: a tuple from a lambda, with no type
    edits:
      - replace: click.f0)
        with: Tuple2.of(click.f0, click.f1))
    fails: run
