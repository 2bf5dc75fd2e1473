import java.util.*;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.CoMapFunction;
import org.apache.flink.streaming.api.graph.*;

/** Prints random graphs, each with the start of the id under which a savepoint would hold each operator's state. */
public class OperatorIds {
    static class Either implements CoMapFunction<Long, Long, Long> {
        public Long map1(Long value) { return value; }
        public Long map2(Long value) { return value; }
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        String[] kinds = {"map", "map", "map", "keyBy", "union", "connect", "source"};
        for (int round = 0; round < 120; round++) {
            StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment().setParallelism(1);
            List<SingleOutputStreamOperator<Long>> streams = new ArrayList<>();
            List<String> steps = new ArrayList<>();
            Set<Integer> read = new HashSet<>();
            for (int place = 0, count = 2 + random.nextInt(5); place < count; place++) {
                String kind = place == 0 ? "source" : kinds[random.nextInt(kinds.length)];
                int a = random.nextInt(Math.max(1, place)), b = random.nextInt(Math.max(1, place));
                SingleOutputStreamOperator<Long> added = switch (kind) {
                    case "source" -> env.fromSequence(1, 2);
                    case "map" -> streams.get(a).map(value -> value, Types.LONG);
                    case "keyBy" -> streams.get(a).keyBy(value -> value, Types.LONG).map(value -> value, Types.LONG);
                    case "union" -> streams.get(a).union(streams.get(b)).map(value -> value, Types.LONG);
                    default -> streams.get(a).connect(streams.get(b)).map(new Either());
                };
                boolean hasUid = random.nextInt(6) == 0;
                streams.add(hasUid ? added.uid("u" + place) : added);
                steps.add(kind + "," + a + "," + b + (hasUid ? ",u" + place : ""));
                if (!kind.equals("source")) read.add(a);
                if (kind.equals("union") || kind.equals("connect")) read.add(b);
            }
            for (int place = 0; place < streams.size(); place++) if (!read.contains(place)) streams.get(place).print();
            Map<Integer, byte[]> hashes = new StreamGraphHasherV2().traverseStreamGraphAndGenerateHashes(env.getStreamGraph());
            StringJoiner ids = new StringJoiner(" ");
            for (DataStream<Long> stream : streams) ids.add(HexFormat.of().formatHex(hashes.get(stream.getId()), 0, 3));
            System.out.println(String.join(" ", steps) + " = " + ids);
        }
    }
}
