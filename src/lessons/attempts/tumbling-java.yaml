right:
  - name: an offset of 16 hours
    from: solution
    edits:
      - replace: ofHours(-8)
        with: ofHours(16)
  - name: the offset in minutes
    from: solution
    edits:
      - replace: ofHours(-8)
        with: ofMinutes(-480)

wrong:
  - name: an offset of +8 hours
    from: solution
    edits:
      - replace: ofHours(-8)
        with: ofHours(8)
    fails: results
  - name: an offset of −7 hours
    from: solution
    edits:
      - replace: ofHours(-8)
        with: ofHours(-7)
    fails: results
