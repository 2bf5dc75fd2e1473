import { textFile } from "../../workspace/workspace.ts";

const CODE = `-- No server is contacted. The rows of a table
-- come from the file that is named after it.
CREATE TABLE sales (
  shop STRING,
  amount INT,
  ts TIMESTAMP(3),
  WATERMARK FOR ts AS ts - INTERVAL '2' SECOND
) WITH (
  'connector' = 'kafka',
  'topic' = 'sales',
  'properties.bootstrap.servers' = 'kafka:9092',
  'scan.startup.mode' = 'earliest-offset',
  'format' = 'json'
);

SELECT window_start, shop, SUM(amount) AS total
FROM TUMBLE(TABLE sales, DESCRIPTOR(ts),
  INTERVAL '10' SECOND)
GROUP BY window_start, window_end, shop;
`;

const ROWS = [
  { shop: "north", amount: 1, ts: "2026-03-01 12:00:01" },
  { shop: "south", amount: 2, ts: "2026-03-01 12:00:04" },
  { shop: "north", amount: 4, ts: "2026-03-01 12:00:11" },
  { shop: "north", amount: 8, ts: "2026-03-01 12:00:08" },
  { shop: "south", amount: 16, ts: "2026-03-01 12:00:14" },
  { shop: "north", amount: 32, ts: "2026-03-01 12:00:23" },
];

export const STARTER = {
  code: CODE,
  files: [textFile("sales.jsonl", ROWS.map((row) => `${JSON.stringify(row)}\n`).join(""))],
};
