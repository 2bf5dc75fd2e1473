right:
  - name: a key with a separator
    edits:
      - replace: "=> user)"
        with: "=> `${user}|${page}`)"
  - name: an object as the key
    edits:
      - replace: "=> user)"
        with: "=> ({ page, user }))"
wrong:
  - name: a key with no separator
    fails: results
    edits:
      - replace: "=> user)"
        with: "=> user + page)"
  - name: the page alone
    fails: results
    edits:
      - replace: "=> user)"
        with: "=> page)"
  - name: two keyBys, of which only the last counts
    fails: results
    edits:
      - replace: "=> user)"
        with: "=> user).keyBy(([, page]) => page)"
