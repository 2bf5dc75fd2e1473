package replay;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;

/** Runs a job on Flink with the arrivals of a run in the playground, and compares what its sinks get. */
public final class Replay {
    /** The playground's greatest parallelism. */
    private static final int SLOTS = 128;

    private record Arrival(Feed feed, Recording.Event event) {}

    private final Recording recording;
    private final VirtualClock clock;

    private Replay(Recording recording) {
        this.recording = recording;
        clock = new VirtualClock(recording.start());
    }

    public static MiniCluster startCluster() throws Exception {
        Configuration config = Configuration.fromMap(Map.of(
                "jobmanager.bind-host", "localhost",
                "rest.bind-address", "localhost",
                // Many small buffers, since each channel needs its own.
                "taskmanager.memory.segment-size", "4kb",
                "taskmanager.memory.network.min", "256m",
                "taskmanager.memory.network.max", "256m"));
        MiniCluster cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(config)
                .withRandomPorts()
                .setNumSlotsPerTaskManager(SLOTS)
                .build());
        cluster.start();
        return cluster;
    }

    /** Throws an AssertionError that names the first difference at each sink. */
    public static void assertSameResults(MiniCluster cluster, Class<?> job, Path data, Path recording)
            throws Exception {
        Replay replay = new Replay(Recording.read(recording));
        replay.run(cluster, job, data);
        replay.compare();
    }

    private void run(MiniCluster cluster, Class<?> jobClass, Path data) throws Exception {
        lendClockTo(jobClass);
        Connectors.disconnect(jobClass);
        CapturedJob job = CapturedJob.of(jobClass, data);
        StreamGraph graph = job.graph;
        graph.getCheckpointConfig().disableCheckpointing();
        graph.getJobConfiguration().set(RestartStrategyOptions.RESTART_STRATEGY, "none");

        List<StreamNode> nodes = CapturedJob.nodesOf(graph);
        List<StreamNode> sources = nodes.stream().filter(node -> node.getInEdges().isEmpty()).toList();
        List<StreamNode> sinks = nodes.stream().filter(RecordingSink::isSink).toList();
        expectParallelisms("sources", sources, recording.sources().stream().map(Recording.Source::parallelism));
        expectParallelisms("sinks", sinks, recording.sinks().stream().map(Recording.Sink::parallelism));

        RecordingSink.SEEN.clear();
        for (StreamNode sink : sinks) RecordingSink.replace(sink, sinks.indexOf(sink));
        if (recording.watermarkPerRecord()) for (StreamNode node : nodes) PerRecordWatermarks.applyTo(node);
        List<Feed> feeds = new ArrayList<>();
        List<Arrival> arrivals = new ArrayList<>();
        for (StreamNode source : sources) {
            Recording.Source recorded = recording.sources().get(feeds.size());
            Feed feed = new Feed(cluster, source, job.typeOf(source), recorded, data);
            feeds.add(feed);
            for (Recording.Event event : recorded.events()) arrivals.add(new Arrival(feed, event));
        }
        arrivals.sort(Comparator.comparing(Arrival::event, Recording.Event.ORDER));

        clock.now = recording.start();
        try (Deployment deployment = new Deployment(cluster, graph)) {
            deployment.open(clock, recording.shuffles());
            for (Feed feed : feeds) feed.open(deployment);
            play(deployment.stages, new ArrayDeque<>(arrivals));
        }
    }

    /** Within a millisecond come records, then timers, then watermark ticks. Passing between tasks takes no time. */
    private void play(List<Deployment.Stage> stages, Queue<Arrival> arrivals) throws Exception {
        long lastEvent = clock.now;
        while (true) {
            while (!arrivals.isEmpty() && arrivals.peek().event.time() == clock.now) {
                Recording.Event first = arrivals.peek().event;
                while (!arrivals.isEmpty() && Recording.Event.ORDER.compare(first, arrivals.peek().event) == 0) {
                    Arrival arrival = arrivals.poll();
                    arrival.feed.deliver(arrival.event);
                }
                for (Deployment.Stage stage : stages) stage.receive();
            }
            if (clock.now == recording.stop()) return;

            long nextEvent = arrivals.isEmpty() ? recording.stop() : arrivals.peek().event.time();
            long nextTick = Long.MAX_VALUE;
            for (boolean areTicks : new boolean[] {false, true}) {
                for (Deployment.Stage stage : stages) {
                    stage.receive();
                    for (Subtask subtask : stage.subtasks()) {
                        subtask.fire(areTicks);
                        if (!areTicks) continue;
                        nextEvent = Math.min(nextEvent, subtask.nextTimer(false));
                        nextTick = Math.min(nextTick, subtask.nextTimer(true));
                    }
                }
            }
            if (recording.quiet() != null && clock.now - lastEvent > recording.quiet() && nextTick < nextEvent) {
                long passed = (nextEvent - nextTick) / recording.interval() * recording.interval();
                for (Deployment.Stage stage : stages) stage.subtasks().forEach(each -> each.postponeTicks(passed));
                nextTick += passed;
            }
            clock.now = Math.max(clock.now + 1, Math.min(nextEvent, nextTick));
            if (clock.now >= nextEvent) lastEvent = clock.now;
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
            Class.forName(job.getPackageName() + ".Js").getField("clock").set(null, now);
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
