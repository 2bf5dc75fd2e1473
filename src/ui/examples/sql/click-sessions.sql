-- Sums up each visit to a shop. A visit ends
-- after 2 minutes without a click. Try a gap of
-- 10 minutes, and watch visits merge.
CREATE TABLE clicks (
  `user` STRING,
  page STRING,
  ts BIGINT,
  clicked_at AS TO_TIMESTAMP_LTZ(ts, 3),
  WATERMARK FOR clicked_at
    AS clicked_at - INTERVAL '20' SECOND
) WITH (
  'connector' = 'kafka',
  'topic' = 'clicks',
  'properties.bootstrap.servers' = 'kafka:9092',
  'scan.startup.mode' = 'earliest-offset',
  -- A live job would leave this out.
  'scan.bounded.mode' = 'latest-offset',
  'format' = 'json'
);

CREATE TABLE visits (
  `user` STRING,
  started_at TIMESTAMP(3),
  seconds_spent BIGINT,
  clicks BIGINT,
  bought BOOLEAN
) WITH (
  'connector' = 'kafka',
  'topic' = 'visits',
  'properties.bootstrap.servers' = 'kafka:9092',
  'format' = 'json'
);

INSERT INTO visits
SELECT `user`, window_start,
  (MAX(ts) - MIN(ts)) / 1000,
  COUNT(*),
  COUNT(*) FILTER (WHERE page = 'checkout') > 0
FROM SESSION(TABLE clicks PARTITION BY `user`,
  DESCRIPTOR(clicked_at), INTERVAL '2' MINUTE)
GROUP BY `user`, window_start, window_end;
