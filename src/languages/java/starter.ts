import { textFile } from "../../workspace/workspace.ts";

const CODE = `import java.time.Duration;
import org.apache.flink.api.common.eventtime.*;
import org.apache.flink.connector.file.src.*;
import org.apache.flink.connector.file.src.reader.*;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.*;
import org.apache.flink.streaming.api.windowing.assigners.*;

public class Job {
  public static void main(String[] args)
      throws Exception {
    var env = StreamExecutionEnvironment
      .getExecutionEnvironment();
    var file = FileSource.forRecordStreamFormat(
      new TextLineInputFormat(),
      new Path("rows.csv")).build();
    var watermarks = WatermarkStrategy
      .<Event>forMonotonousTimestamps()
      .withTimestampAssigner((e, ts) -> e.time);

    env.fromSource(file,
        WatermarkStrategy.noWatermarks(), "rows")
      .filter(line -> !line.startsWith("key,"))
      .map(Event::parse)
      .assignTimestampsAndWatermarks(watermarks)
      .keyBy(e -> e.key)
      .window(TumblingEventTimeWindows.of(
        Duration.ofSeconds(5)))
      .sum("value")
      .print();
    env.execute();
  }

  public static class Event {
    public String key;
    public long time;
    public long value;

    static Event parse(String line) {
      String[] cells = line.split(",");
      Event e = new Event();
      e.key = cells[0];
      e.time = Long.parseLong(cells[1]);
      e.value = Long.parseLong(cells[2]);
      return e;
    }

    @Override
    public String toString() {
      return key + ": " + value;
    }
  }
}
`;

export const STARTER = { code: CODE, files: [textFile("rows.csv", "key,time,value\na,1000,1\na,3000,2\na,6000,4\n")] };
