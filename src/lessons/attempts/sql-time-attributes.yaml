right:
  - name: the delay as a fraction
    from: solution
    edits:
      - replace: INTERVAL '4' SECOND
        with: INTERVAL '4.000' SECOND
  - name: a millisecond more, as in the DataStream API
    from: solution
    edits:
      - replace: INTERVAL '4' SECOND
        with: INTERVAL '4.001' SECOND
  - name: TIMESTAMPADD, and all columns
    edits:
      - replace: FOR ts AS ts
        with: FOR ts AS TIMESTAMPADD(SECOND, -4, ts)
      - replace: SELECT page, ts
        with: SELECT *

wrong:
  - name: too short a delay
    from: solution
    fails: tableTiming
    edits:
      - replace: "'4'"
        with: "'3'"
  - name: too long a delay
    from: solution
    fails: tableTiming
    edits:
      - replace: "'4'"
        with: "'5'"
  - name: a watermark that runs ahead
    from: solution
    fails: table
    edits:
      - replace: ts - INTERVAL
        with: ts + INTERVAL
  - name: no sort
    fails: table
    edits:
      - replace: ORDER BY ts
        with: ""
