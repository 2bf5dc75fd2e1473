package replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;

/** Runs a job on Flink with the arrivals of a run in the playground, and compares what its sinks get. */
public final class Replay {
    private final Recording recording;
    private final VirtualClock clock;

    private Replay(Recording recording) {
        this.recording = recording;
        clock = new VirtualClock(recording.start());
    }

    /** Replays the project's recording on a cluster of its own. */
    public static void assertSameResults(Class<?> job) throws Exception {
        try (MiniCluster cluster = Cluster.start()) {
            assertSameResults(cluster, job, Path.of("data"), Playback.RECORDING);
        }
    }

    /** Throws an AssertionError that names the first difference at each sink. */
    public static void assertSameResults(MiniCluster cluster, Class<?> job, Path data, Path recording)
            throws Exception {
        Replay replay = new Replay(Recording.read(recording));
        Connectors.useAddressesIn(recording.resolveSibling("addresses.properties"));
        replay.run(cluster, job, data);
        replay.compare();
    }

    private void run(MiniCluster cluster, Class<?> jobClass, Path data) throws Exception {
        if (!recording.isOfJava()) lendClockTo(jobClass);
        CapturedJob job = CapturedJob.of(
                jobClass, recording.isOfJava() ? recording.args() : List.of(data.toAbsolutePath().toString()));
        StreamGraph graph = job.graph;

        List<StreamNode> nodes = Deployment.nodesOf(graph);
        List<StreamNode> sources = nodes.stream().filter(node -> node.getInEdges().isEmpty()).toList();
        List<StreamNode> sinks = nodes.stream().filter(RecordingSink::isSink).toList();
        expectParallelisms("sources", sources, recording.sources().stream().map(Recording.Source::parallelism));
        expectParallelisms("sinks", sinks, recording.sinks().stream().map(Recording.Sink::parallelism));

        RecordingSink.SEEN.clear();
        for (StreamNode sink : sinks) RecordingSink.replace(sink, sinks.indexOf(sink), recording.isOfJava());
        if (recording.watermarkPerRecord()) for (StreamNode node : nodes) PerRecordWatermarks.applyTo(node);
        List<Feed> feeds = new ArrayList<>();
        List<Playback.Arrival> arrivals = new ArrayList<>();
        for (StreamNode source : sources) {
            Recording.Source recorded = recording.sources().get(feeds.size());
            Feed feed = new Feed(cluster, source, job.typeOf(source), recorded, recording.isOfJava() ? null : data);
            feeds.add(feed);
            for (Recording.Event event : recorded.events()) {
                arrivals.add(new Playback.Arrival(event.time(), event.step(), () -> feed.deliver(event)));
            }
        }

        clock.now = recording.start();
        try (Deployment deployment = new Deployment(cluster, graph)) {
            var language = recording.isOfJava() ? RepeatableState.Language.JAVA : RepeatableState.Language.TYPESCRIPT;
            deployment.open(clock, recording.shuffles(), language);
            Alignment alignment = new Alignment();
            for (Feed feed : feeds) feed.open(deployment, alignment);
            arrivals.addAll(alignment.updates(recording));
            new Playback(clock, deployment.stages, recording.interval(), recording.quiet())
                    .play(arrivals, recording.stop());
        }
    }

    private void compare() {
        List<String> differences = new ArrayList<>();
        for (int place = 0; place < recording.sinks().size(); place++) {
            Recording.Sink sink = recording.sinks().get(place);
            for (int subtask = 0; subtask < sink.parallelism(); subtask++) {
                String difference = Outcome.difference(
                        sink.outcomesAt(subtask), RecordingSink.outcomesAt(place, subtask), recording.isInOrder());
                if (difference == null) continue;
                String where = sink.parallelism() > 1 ? ", subtask " + subtask : "";
                differences.add("At the sink \"%s\"%s, %s".formatted(sink.name(), where, difference));
            }
        }
        if (!differences.isEmpty()) throw new AssertionError(String.join(System.lineSeparator(), differences));
    }

    /** Where the script read Date.now(), the job reads a clock in its helper class. */
    private void lendClockTo(Class<?> job) throws ReflectiveOperationException {
        try {
            LongSupplier now = clock::absoluteTimeMillis;
            Internals.setStatic(Class.forName(job.getPackageName() + ".Js"), "clock", now);
        } catch (ClassNotFoundException | NoSuchFieldException e) {
            // This job does not.
        }
    }

    private static void expectParallelisms(String what, List<StreamNode> nodes, Stream<Integer> recorded) {
        List<Integer> expected = recorded.toList();
        List<Integer> actual = nodes.stream().map(StreamNode::getParallelism).toList();
        if (actual.equals(expected)) return;
        throw new AssertionError("The job has %d %s with the parallelisms %s. The playground had %d with %s."
                .formatted(actual.size(), what, actual, expected.size(), expected));
    }
}
