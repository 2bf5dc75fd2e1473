-- Rows that Flink's own decoders cannot take: a header, another format, a console's lines. Metadata, and a lookup.
CREATE TABLE berths (
  port STRING, ships INT, PRIMARY KEY (port) NOT ENFORCED
) WITH (
  'connector' = 'upsert-kafka', 'topic' = 'berths', 'properties.bootstrap.servers' = 'broker.invalid:9092',
  'key.format' = 'json', 'value.format' = 'json'
);

CREATE TABLE sailings (
  port STRING, ships INT, seen AS PROCTIME(),
  sent TIMESTAMP_LTZ(3) METADATA FROM 'timestamp', `offset` BIGINT METADATA VIRTUAL, `partition` INT METADATA VIRTUAL,
  WATERMARK FOR sent AS sent
) WITH (
  'connector' = 'kafka', 'topic' = 'sailings', 'properties.bootstrap.servers' = 'broker.invalid:9092', 'format' = 'avro'
);

CREATE TABLE moorings (port STRING, ships INT)
WITH ('connector' = 'jdbc', 'url' = 'jdbc:mysql://database.invalid/ports', 'table-name' = 'moorings');

SELECT * FROM berths; -- a comment; with a semicolon

BEGIN STATEMENT SET;
INSERT INTO sailings SELECT port || ';', `partition` * 10 + CAST(`offset` AS INT), sent FROM sailings;
INSERT INTO moorings SELECT s.port, m.ships FROM sailings s JOIN moorings FOR SYSTEM_TIME AS OF s.seen m ON s.port = m.port;
END;
