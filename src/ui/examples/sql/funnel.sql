-- Keeps each item's views, carts and purchases up
-- to date for a dashboard. In Output, choose
-- Table to see the topic's latest rows.
CREATE TABLE actions (
  item STRING,
  action STRING
) WITH (
  'connector' = 'kafka',
  'topic' = 'actions',
  'properties.bootstrap.servers' = 'kafka:9092',
  'scan.startup.mode' = 'earliest-offset',
  -- A live job would leave this out.
  'scan.bounded.mode' = 'latest-offset',
  'format' = 'json'
);

CREATE TABLE funnel (
  item STRING,
  viewed BIGINT,
  carted BIGINT,
  bought BIGINT,
  PRIMARY KEY (item) NOT ENFORCED
) WITH (
  'connector' = 'upsert-kafka',
  'topic' = 'funnel',
  'properties.bootstrap.servers' = 'kafka:9092',
  'key.format' = 'json',
  'value.format' = 'json'
);

INSERT INTO funnel
SELECT item,
  COUNT(*) FILTER (WHERE action = 'view'),
  COUNT(*) FILTER (WHERE action = 'cart'),
  COUNT(*) FILTER (WHERE action = 'buy')
FROM actions
GROUP BY item;
