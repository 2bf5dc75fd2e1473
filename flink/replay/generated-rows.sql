-- Generated rows of every type reach Flink unchanged, and its clock functions read the replay's clock.
CREATE TABLE dice (
  id BIGINT, n TINYINT, big BIGINT, price DECIMAL(20, 8), f FLOAT, x DOUBLE, s STRING, raw_bytes BYTES, b BOOLEAN,
  d DATE, t TIME, ts TIMESTAMP(3), ltz TIMESTAMP_LTZ(3), items ARRAY<INT>, pairs MAP<STRING, INT>, part ROW<a INT, b STRING>,
  seen AS PROCTIME(), clock AS LOCALTIMESTAMP
) WITH (
  'connector' = 'datagen', 'rows-per-second' = '2', 'fields.s.length' = '4', 'fields.raw_bytes.length' = '3',
  'fields.id.kind' = 'sequence', 'fields.id.start' = '1', 'fields.id.end' = '6', 'fields.n.null-rate' = '0.5',
  'fields.pairs.length' = '1'
);

SELECT *, UNIX_TIMESTAMP() FROM dice;
