-- Adds up each taxi driver's fares by the hour,
-- and writes each hour's best two to a database.
-- Try 30 minutes in place of the hour.
CREATE TABLE fares (
  driver STRING,
  cents INT,
  ts BIGINT,
  paid_at AS TO_TIMESTAMP_LTZ(ts, 3),
  WATERMARK FOR paid_at
    AS paid_at - INTERVAL '3' MINUTE
) WITH (
  'connector' = 'kafka',
  'topic' = 'fares',
  'properties.bootstrap.servers' = 'kafka:9092',
  'scan.startup.mode' = 'earliest-offset',
  -- A live job would leave this out.
  'scan.bounded.mode' = 'latest-offset',
  'format' = 'json'
);

CREATE TABLE top_earners (
  hour_start TIMESTAMP(3),
  place BIGINT,
  driver STRING,
  cents INT,
  PRIMARY KEY (hour_start, place) NOT ENFORCED
) WITH (
  'connector' = 'jdbc',
  'url' = 'jdbc:mysql://mysql:3306/taxis',
  'table-name' = 'top_earners'
);

CREATE VIEW totals AS
SELECT window_start, window_end, driver,
  SUM(cents) AS cents
FROM TUMBLE(TABLE fares, DESCRIPTOR(paid_at),
  INTERVAL '1' HOUR)
GROUP BY window_start, window_end, driver;

-- Ranking by window emits each hour once, when
-- it ends, and takes nothing back.
INSERT INTO top_earners
SELECT window_start, place, driver, cents
FROM (
  SELECT *, ROW_NUMBER() OVER (
    PARTITION BY window_start, window_end
    ORDER BY cents DESC) AS place
  FROM totals)
WHERE place <= 2;
