right:
  - name: a purge at the end, where nothing follows
    from: solution
    edits:
      - replace: |-
          onEventTime() {
              return TriggerResult.FIRE;
        with: |-
          onEventTime() {
              return TriggerResult.FIRE_AND_PURGE;
  - name: a check of the timer's time
    from: solution
    edits:
      - replace: |-
          onEventTime() {
              return TriggerResult.FIRE;
        with: |-
          onEventTime(time: number, window: TimeWindow) {
              return time === window.maxTimestamp() ? TriggerResult.FIRE : TriggerResult.CONTINUE;
wrong:
  - name: only the purge
    fails: results
    edits:
      - replace: "FIRE_AND_PURGE"
        with: "FIRE"
  - name: only the timer
    fails: results
    edits:
      - replace: |-
          onEventTime() {
              return TriggerResult.CONTINUE;
        with: |-
          onEventTime() {
              return TriggerResult.FIRE;
  - name: over 100
    fails: results
    from: solution
    edits:
      - replace: ">= 100"
        with: "> 100"
