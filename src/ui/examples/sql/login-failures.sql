-- Raises an alarm whenever a user's last three
-- logins all failed, within a minute. Try 20
-- seconds, or turn a "failed" into "ok".
CREATE TABLE logins (
  `user` STRING,
  `result` STRING,
  ts BIGINT,
  tried_at AS TO_TIMESTAMP_LTZ(ts, 3),
  WATERMARK FOR tried_at
    AS tried_at - INTERVAL '10' SECOND
) WITH (
  'connector' = 'kafka',
  'topic' = 'logins',
  'properties.bootstrap.servers' = 'kafka:9092',
  'scan.startup.mode' = 'earliest-offset',
  -- A live job would leave this out.
  'scan.bounded.mode' = 'latest-offset',
  'format' = 'json'
);

CREATE TABLE alarms (
  `user` STRING,
  raised_at TIMESTAMP_LTZ(3)
) WITH (
  'connector' = 'kafka',
  'topic' = 'alarms',
  'properties.bootstrap.servers' = 'kafka:9092',
  'format' = 'json'
);

-- OVER holds each login until the watermark
-- reaches it, and so takes them in order.
CREATE VIEW streaks AS
SELECT `user`, tried_at,
  SUM(IF(`result` = 'failed', 1, 0))
    OVER last_three AS failures,
  ts - MIN(ts) OVER last_three AS millis
FROM logins
WINDOW last_three AS (
  PARTITION BY `user` ORDER BY tried_at
  ROWS BETWEEN 2 PRECEDING AND CURRENT ROW);

INSERT INTO alarms
SELECT `user`, tried_at
FROM streaks
WHERE failures = 3 AND millis < 60 * 1000;
