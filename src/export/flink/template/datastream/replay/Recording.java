package replay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;

/**
 * A run in the playground. Sources, shuffles and sinks are in the order in which the job creates them.
 *
 * @param args for a job that was written in Java, the arguments of its main method; null for a translated one
 * @param quiet after how long with no record or timer the watermark ticks change nothing, or null if they always may
 * @param isInOrder false if the results of one instant and timestamp may come in any order
 * @param shuffles for each shuffle and each subtask that sends, where its records went
 */
record Recording(
        List<String> args,
        long start,
        long stop,
        long interval,
        Long quiet,
        boolean watermarkPerRecord,
        boolean isInOrder,
        List<Source> sources,
        List<List<List<Integer>>> shuffles,
        List<Sink> sinks) {

    /**
     * @param partitions 0 unless it is read like a topic
     * @param capture for a connector, the file in the data folder that holds what it read
     */
    record Source(String name, int parallelism, int partitions, String capture, List<Event> events) {
        long count(String kind) {
            return events.stream().filter(event -> event.kind.equals(kind)).count();
        }
    }

    /**
     * A "record" or the "end", and from a source function also a "watermark" or "idle". Under watermark alignment a row
     * is "held" and "released", and a partition gets an early "tick", pauses in a "backlog", is "resumed" or has "finished".
     *
     * @param step the order among the records of one millisecond
     * @param row which of the source's own records it is, unless it brings a value
     */
    record Event(
            long time,
            int step,
            int subtask,
            String kind,
            int row,
            int partition,
            JsonNode value,
            Double timestamp,
            Double watermark) {}

    record Sink(String name, int parallelism, List<Result> results) {
        List<Outcome> outcomesAt(int subtask) {
            return results.stream().filter(result -> result.subtask == subtask).map(Outcome::of).toList();
        }
    }

    /** Event times are doubles, so that they can be infinite. The value is missing if it was too large. */
    record Result(long time, int subtask, Double timestamp, double watermark, JsonNode value) {}

    /** Such a job's sources are never started, and its results are compared as text. */
    boolean isOfJava() {
        return args != null;
    }

    static Recording read(Path file) throws IOException {
        return new ObjectMapper().readValue(file.toFile(), Recording.class);
    }
}
