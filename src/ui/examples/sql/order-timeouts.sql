-- Ships an order that is paid within 15 minutes,
-- and cancels the others. Try 5 minutes.
CREATE TABLE orders (
  `order` STRING,
  ts BIGINT,
  placed_at AS TO_TIMESTAMP_LTZ(ts, 3),
  WATERMARK FOR placed_at
    AS placed_at - INTERVAL '30' SECOND
) WITH (
  'connector' = 'kafka',
  'topic' = 'orders',
  'properties.bootstrap.servers' = 'kafka:9092',
  'scan.startup.mode' = 'earliest-offset',
  -- A live job would leave this out.
  'scan.bounded.mode' = 'latest-offset',
  'format' = 'json'
);

CREATE TABLE payments (
  `order` STRING,
  ts BIGINT,
  paid_at AS TO_TIMESTAMP_LTZ(ts, 3),
  WATERMARK FOR paid_at
    AS paid_at - INTERVAL '30' SECOND
) WITH (
  'connector' = 'kafka',
  'topic' = 'payments',
  'properties.bootstrap.servers' = 'kafka:9092',
  'scan.startup.mode' = 'earliest-offset',
  -- A live job would leave this out.
  'scan.bounded.mode' = 'latest-offset',
  'format' = 'json'
);

CREATE TABLE decisions (
  `order` STRING,
  decision STRING
) WITH (
  'connector' = 'kafka',
  'topic' = 'decisions',
  'properties.bootstrap.servers' = 'kafka:9092',
  'format' = 'json'
);

-- An order with no payment comes out with nulls,
-- once the watermarks have passed its limit.
INSERT INTO decisions
SELECT o.`order`,
  IF(p.`order` IS NULL, 'cancel', 'ship')
FROM orders AS o
LEFT JOIN payments AS p
  ON p.`order` = o.`order`
  AND p.paid_at BETWEEN o.placed_at
    AND o.placed_at + INTERVAL '15' MINUTE;
