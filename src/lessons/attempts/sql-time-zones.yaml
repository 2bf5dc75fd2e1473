right:
  - name: another name for the zone
    from: solution
    edits:
      - replace: Europe/Berlin
        with: CET
  - name: the date as text
    from: solution
    edits:
      - replace: CAST(window_start AS DATE)
        with: DATE_FORMAT(window_start, 'yyyy-MM-dd')
  - name: a grouping by the local date, which updates
    edits:
      - replace: "'UTC'"
        with: "'Europe/Berlin'"
      - replace: CAST(window_end AS DATE)
        with: CAST(ts AS DATE)
      - replace: |-
          TUMBLE(TABLE sales, DESCRIPTOR(ts),
            INTERVAL '1' DAY, INTERVAL '-1' HOUR)
        with: sales
      - replace: BY window_start, window_end
        with: BY CAST(ts AS DATE)

wrong:
  - name: the offset of summer
    fails: table
    edits:
      - replace: "'-1' HOUR"
        with: "'-2' HOUR"
  - name: a zone with no winter time
    from: solution
    fails: table
    edits:
      - replace: Europe/Berlin
        with: GMT+02:00
  - name: the zone on top of the offset
    fails: table
    edits:
      - replace: "'UTC'"
        with: "'Europe/Berlin'"
  - name: the date of the window's end
    from: solution
    fails: table
    edits:
      - replace: CAST(window_start
        with: CAST(window_end
