// Each connector's source and sink. The captures beside this file were read from real servers.
import {
  Duration,
  ElasticsearchSink,
  KafkaSink,
  KafkaSource,
  MongoSource,
  MySqlSink,
  MySqlSource,
  RedisSink,
  type Row,
  StreamExecutionEnvironment,
  TumblingEventTimeWindows,
  Types,
  WatermarkStrategy,
} from "tidemark";

const env = StreamExecutionEnvironment.getExecutionEnvironment();

const topic = KafkaSource.of("events", {
  topic: "tides",
  from: { offset: 1 },
  to: "latest",
  columns: [
    "$key",
    "$partition",
    { name: "level.cm", type: Types.LONG, default: 0 },
    { name: "seen", format: "yyyy/MM/dd HH:mm", zone: "Asia/Shanghai" },
    { name: "unit", value: 'c"m' },
    "tags",
  ],
});
const readings = env.fromSource(topic, WatermarkStrategy.forBoundedOutOfOrderness<Row>(Duration.ofSeconds(1)));
readings.sinkTo(KafkaSink.of("events", { topic: "copies", key: (row) => row.getField("$key") }));

const totals = readings
  .map((row) => ({ harbour: row.getFieldAs<string>("$key"), cm: row.getFieldAs<number>("level.cm") }))
  .keyBy((reading) => reading.harbour)
  .window(TumblingEventTimeWindows.of(Duration.ofSeconds(10)))
  .reduce((a, b) => ({ harbour: a.harbour, cm: a.cm + b.cm }));
totals.sinkTo(MySqlSink.of("shop", { table: "潮`位", upsert: true }));
totals.print();
totals.sinkTo(KafkaSink.of("events", { topic: "totals", value: (total) => [total.harbour, total.cm / 4] }));
totals.sinkTo(RedisSink.of("cache", { command: "HSET", key: (total) => total.harbour }));

const boats = env.fromSource(
  MySqlSource.of("shop", { table: "boats", where: "name <> 'who?'", splitBy: "id", splits: 2 }),
  WatermarkStrategy.noWatermarks(),
);
boats.sinkTo(MySqlSink.of("shop", { table: "boat_copies", batchSize: 2 }));
boats.sinkTo(KafkaSink.of("events", { topic: "boats" }));

env
  .fromSource(MongoSource.of("logs", { collection: "calls" }), WatermarkStrategy.noWatermarks())
  .filter((row) => row.getFieldAs<Row>("boat").getFieldAs<number>("crew") > 1)
  .sinkTo(ElasticsearchSink.of("search", { index: "calls" }));

env.execute();
