// Finds each port's highest water in 10 s.
// One reading comes too late: drag it.
import java.time.Duration;
import org.apache.flink.api.common.eventtime.*;
import org.apache.flink.streaming.api.environment.*;
import org.apache.flink.streaming.api.windowing.assigners.*;

public class TideWindows {
  public static void main(String[] args)
      throws Exception {
    var env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    env.setParallelism(1);

    var watermarks = WatermarkStrategy
      .<Reading>forBoundedOutOfOrderness(
        Duration.ofSeconds(2))
      .withTimestampAssigner(
        (reading, old) -> reading.second * 1000);

    env.socketTextStream("localhost", 9999)
      .map(Reading::parse)
      .assignTimestampsAndWatermarks(watermarks)
      .keyBy(reading -> reading.port)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(10)))
      .maxBy("level")
      .print();
    env.execute();
  }
}
