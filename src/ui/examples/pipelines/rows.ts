// One record in three forms. Choose a type in
// the job graph to see the bytes that crossed.
import {
  DataTypes, Row, StreamExecutionEnvironment, Types,
} from "tidemark";

const { BIGINT, FIELD, ROW, STRING } = DataTypes;
const env = StreamExecutionEnvironment
  .getExecutionEnvironment();

env
  .fromElements(
    { port: "Kiel", ships: 3 },
    { port: "Bremerhaven", ships: 12 },
    { port: "上海", ships: null },
  )
  .rebalance()
  .map((r) => Row.of(r.port, r.ships))
  .returns(Types.ROW(Types.STRING, Types.LONG))
  .rebalance()
  .map((row) => row)
  .returns(ROW(
    FIELD("port", STRING()),
    FIELD("ships", BIGINT())))
  .keyBy((row) => row.getString(0))
  .print()
  .setParallelism(2);
env.execute();
