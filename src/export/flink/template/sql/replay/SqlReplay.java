package replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.apache.flink.api.common.JobID;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import replay.SqlRecording.Result;
import script.SqlScript;

/** Runs SQL on Flink with stand-in rows in the place of its connectors, and compares what its sinks get. */
public final class SqlReplay {
    private final SqlRecording recording;
    private final List<StreamGraph> graphs = new ArrayList<>();
    /** For each job. */
    private final List<List<StandInSink.Seen>> seen = new ArrayList<>();

    private SqlReplay(SqlRecording recording) {
        this.recording = recording;
    }

    /** Replays the project's recording on a cluster of its own. */
    public static void assertSameResults(String script) throws Exception {
        try (MiniCluster cluster = Cluster.start()) {
            assertSameResults(cluster, script, Playback.RECORDING);
        }
    }

    /** Throws an AssertionError that names the first difference at each sink. */
    public static void assertSameResults(MiniCluster cluster, String script, Path recording) throws Exception {
        SqlReplay replay = new SqlReplay(SqlRecording.read(recording));
        replay.plan(script);
        replay.play(cluster);
        replay.compare();
    }

    /** This starts no job, but keeps the graph of each. */
    private void plan(String script) {
        StandInSource.Lookup.TABLES.clear();
        TableEnvironment tables = StreamTableEnvironment.create(new StreamExecutionEnvironment(SqlScript.defaults()) {
            @Override
            public JobClient executeAsync(StreamGraph graph) {
                graphs.add(graph);
                return Internals.override(JobClient.class, null, Map.of("getJobID", none -> new JobID()));
            }
        });
        tables.loadModule("stand-ins", new StandInConnectors(recording));
        SqlScript.start(tables, script);
    }

    /** The jobs share one start and one stop, as in the playground. */
    private void play(MiniCluster cluster) throws Exception {
        if (graphs.isEmpty()) return;
        long interval = graphs.get(graphs.size() - 1).getExecutionConfig().getAutoWatermarkInterval();
        List<TableFeed> all = new ArrayList<>();
        for (StreamGraph graph : graphs) all.addAll(feedsOf(graph));
        long first = all.stream().flatMap(feed -> feed.times().stream()).min(Long::compare).orElse(0L);
        long start = interval == 0 ? first : Math.floorDiv(first, interval) * interval;
        long stop = all.stream().mapToLong(feed -> feed.end(start, interval)).max().orElseThrow() + recording.runOn();
        long idleTimeout = recording.tables().stream().mapToLong(SqlRecording.Table::idleTimeout).max().orElse(0);
        Long quiet = interval == 0 ? null : idleTimeout + 4 * interval;

        for (StreamGraph graph : graphs) {
            VirtualClock clock = new VirtualClock(start);
            clock.now = start;
            GeneratedClock.install(graph, clock);
            StandInSink.SEEN.clear();
            try (Deployment deployment = new Deployment(cluster, graph)) {
                deployment.open(clock, List.of(), RepeatableState.Language.SQL);
                List<Playback.Arrival> arrivals = new ArrayList<>();
                for (TableFeed feed : feedsOf(graph)) {
                    arrivals.addAll(feed.open(deployment.stageOf(feed.node).subtasks(), start, interval));
                }
                new Playback(clock, deployment.stages, interval, quiet).play(arrivals, stop);
            }
            seen.add(List.copyOf(StandInSink.SEEN));
        }
    }

    private void compare() {
        long jobs = recording.sinks().stream().map(SqlRecording.Sink::job).distinct().count();
        if (jobs != seen.size()) {
            throw new AssertionError("The script starts %d jobs, and %d in the playground.".formatted(seen.size(), jobs));
        }
        List<String> differences = new ArrayList<>();
        for (SqlRecording.Sink sink : recording.sinks()) {
            List<Result> given = seen.get(sink.job()).stream()
                    .filter(each -> each.sink().equals(sink.name()))
                    .map(StandInSink.Seen::result)
                    .toList();
            TreeSet<Integer> subtasks = new TreeSet<>();
            for (List<Result> results : List.of(sink.results(), given)) results.forEach(each -> subtasks.add(each.subtask()));
            for (int subtask : subtasks) {
                String difference = sink.comparison().difference(at(subtask, sink.results()), at(subtask, given));
                if (difference == null) continue;
                String name = sink.name().isEmpty() ? "of query " + (sink.job() + 1) : sink.name();
                differences.add("At the sink %s%s, %s".formatted(name, subtasks.last() > 0 ? ", subtask " + subtask : "", difference));
            }
        }
        if (!differences.isEmpty()) throw new AssertionError(String.join(System.lineSeparator(), differences));
    }

    private static List<Result> at(int subtask, List<Result> results) {
        return results.stream().filter(result -> result.subtask() == subtask).toList();
    }

    private static List<TableFeed> feedsOf(StreamGraph graph) throws ReflectiveOperationException {
        List<TableFeed> feeds = new ArrayList<>();
        for (StreamNode node : Deployment.nodesOf(graph)) if (node.getInEdges().isEmpty()) feeds.add(new TableFeed(node));
        return feeds;
    }
}
