right:
  - name: a variable for the window's result
    edits:
      - replace: var counts = env
        with: var windowed = env
      - replace: |-
          Count())
                .filter
        with: |-
          Count());
              var counts = windowed.filter
      - replace: counts.getSideOutput
        with: windowed.getSideOutput
  - name: the test moved into the window's function
    edits:
      - replace: |-
          Count())
                .filter(count -> count.f1 >= 2)
        with: Count())
      - replace: out.collect(
        with: if (count >= 2) out.collect(

wrong:
  - name: no filter
    edits:
      - replace: |-
          Count())
                .filter(count -> count.f1 >= 2)
        with: Count())
    fails: results
  - name: lateness, so that the row is not late
    from: solution
    edits:
      - replace: .sideOutputLateData
        with: .allowedLateness(Duration.ofSeconds(5)).sideOutputLateData
    fails: results
