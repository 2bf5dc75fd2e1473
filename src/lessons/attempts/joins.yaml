right:
  - name: from the ads forwards
    from: solution
    edits:
      - replace: |-
          buys.keyBy(user)
            .intervalJoin(ads
        with: |-
          ads.keyBy(user)
            .intervalJoin(buys
      - replace: "Duration.ofSeconds(-5), Duration.ZERO"
        with: "Duration.ZERO, Duration.ofSeconds(5)"
      - replace: "(buy, ad, ctx"
        with: "(ad, buy, ctx"
  - name: wide bounds, and a test in the function
    from: solution
    edits:
      - replace: "Duration.ZERO"
        with: "Duration.ofSeconds(5)"
      - replace: "out.collect("
        with: "ad.ts <= buy.ts && out.collect("
wrong:
  - name: the lower bound left out
    fails: results
    from: solution
    edits:
      - replace: "Duration.ZERO)"
        with: "Duration.ZERO).lowerBoundExclusive()"
  - name: the upper bound left out
    fails: results
    from: solution
    edits:
      - replace: "Duration.ZERO)"
        with: "Duration.ZERO).upperBoundExclusive()"
  - name: both directions
    fails: results
    from: solution
    edits:
      - replace: "Duration.ZERO"
        with: "Duration.ofSeconds(5)"
