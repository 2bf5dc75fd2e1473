package replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.runtime.execution.Environment;
import org.apache.flink.runtime.jobgraph.IntermediateDataSet;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.JobVertex;
import org.apache.flink.runtime.jobgraph.JobVertexID;
import org.apache.flink.runtime.jobgraph.tasks.AbstractInvokable;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.state.hashmap.HashMapStateBackend;
import org.apache.flink.runtime.state.storage.JobManagerCheckpointStorage;
import org.apache.flink.streaming.api.graph.StreamConfig;
import org.apache.flink.streaming.api.graph.StreamEdge;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.runtime.partitioner.RebalancePartitioner;
import org.apache.flink.streaming.runtime.partitioner.ShufflePartitioner;
import org.apache.flink.util.IOUtils;

/** A job on the cluster, whose tasks all run in the test's thread and so never race. */
final class Deployment implements AutoCloseable {
    private static final BlockingQueue<Environment> DEPLOYED = new LinkedBlockingQueue<>();
    private static final ClassLoader LOADER = Deployment.class.getClassLoader();

    /** What the cluster runs in place of each task. It hands over the task's channels, memory and configuration. */
    public static final class StandIn extends AbstractInvokable {
        public StandIn(Environment env) {
            super(env);
        }

        @Override
        public void invoke() throws InterruptedException {
            DEPLOYED.add(getEnvironment());
            Thread.sleep(Long.MAX_VALUE);
        }
    }

    /** A chain of operators. Its inputs are in the order in which the playground reads them. */
    record Stage(int headId, List<Subtask> subtasks, List<HeldOutput> inputs) {
        void receive() throws Exception {
            for (HeldOutput input : inputs) input.release(this::read);
            for (Subtask subtask : subtasks) subtask.flush();
        }

        private void read() throws Exception {
            for (Subtask subtask : subtasks) subtask.read();
        }
    }

    private final Map<JobVertexID, Stage> stagesById = new HashMap<>();
    /** Each comes after its inputs. */
    final List<Stage> stages = new ArrayList<>();

    private final MiniCluster cluster;
    private final StreamGraph graph;
    private final JobGraph job;
    private final Map<JobVertexID, Class<?>> taskClasses = new HashMap<>();
    private final CompletableFuture<JobResult> result;

    Deployment(MiniCluster cluster, StreamGraph graph) throws Exception {
        this.cluster = cluster;
        this.graph = graph;
        graph.getCheckpointConfig().disableCheckpointing();
        graph.getJobConfiguration().set(RestartStrategyOptions.RESTART_STRATEGY, "none");
        // The job's own choices may name a file system, and the replay knows only state on the heap.
        graph.setStateBackend(new HashMapStateBackend());
        graph.setCheckpointStorage(new JobManagerCheckpointStorage());
        job = graph.getJobGraph();
        for (JobVertex vertex : job.getVertices()) {
            taskClasses.put(vertex.getID(), vertex.getInvokableClass(LOADER));
            vertex.setInvokableClass(StandIn.class);
        }
        DEPLOYED.clear();
        cluster.submitJob(job).get();
        result = cluster.requestJobResult(job.getJobID());
    }

    /** In the order in which the job created them. */
    static List<StreamNode> nodesOf(StreamGraph graph) {
        return graph.getStreamNodes().stream().sorted(Comparator.comparing(StreamNode::getId)).toList();
    }

    void open(VirtualClock clock, List<List<List<Integer>>> shuffles, RepeatableState.Language language) throws Exception {
        List<Environment> deployed = awaitTasks();
        for (JobVertex vertex : job.getVerticesSortedTopologicallyFromSources()) {
            StreamConfig config = new StreamConfig(vertex.getConfiguration());
            Stage stage = new Stage(config.getVertexID(), new ArrayList<>(), new ArrayList<>());
            stages.add(stage);
            stagesById.put(vertex.getID(), stage);
            for (Environment env : deployed) {
                if (!env.getJobVertexId().equals(vertex.getID())) continue;
                Subtask subtask = new Subtask(taskClasses.get(vertex.getID()), env, clock, language);
                stage.subtasks.add(subtask);
                subtask.open();
            }
            List<StreamEdge> edges = config.getInPhysicalEdges(LOADER);
            for (StreamEdge edge : graph.getStreamNode(stage.headId).getInEdges()) {
                if (!edges.contains(edge)) continue;
                List<HeldOutput> senders = outputsInto(vertex.getInputs().get(edges.indexOf(edge)).getSource());
                stage.inputs.addAll(senders);
                removeChance(edge, senders, shuffles);
            }
        }
    }

    Stage stageOf(StreamNode head) {
        return stages.stream().filter(stage -> stage.headId == head.getId()).findFirst().orElseThrow();
    }

    @Override
    public void close() throws Exception {
        try {
            IOUtils.closeAll(stages.stream().flatMap(stage -> stage.subtasks.stream()).toList());
        } finally {
            if (!result.isDone()) cluster.cancelJob(job.getJobID());
            result.get();
        }
    }

    private List<Environment> awaitTasks() throws Exception {
        int count = 0;
        for (JobVertex vertex : job.getVertices()) count += vertex.getParallelism();
        List<Environment> deployed = new ArrayList<>();
        while (deployed.size() < count) {
            Environment env = DEPLOYED.poll(100, TimeUnit.MILLISECONDS);
            if (env != null) deployed.add(env);
            // This throws the reason why the job has ended.
            else if (result.isDone()) result.get().toJobExecutionResult(LOADER);
        }
        deployed.sort(Comparator.comparing(env -> env.getTaskInfo().getIndexOfThisSubtask()));
        return deployed;
    }

    private List<HeldOutput> outputsInto(IntermediateDataSet dataSet) {
        return stagesById.get(dataSet.getProducer().getID()).subtasks.stream()
                .flatMap(subtask -> subtask.outputs.stream())
                .filter(output -> output.writes(dataSet.getId()))
                .toList();
    }

    private void removeChance(StreamEdge edge, List<HeldOutput> senders, List<List<List<Integer>>> shuffles) {
        if (edge.getPartitioner() instanceof RebalancePartitioner) senders.forEach(HeldOutput::startAtFirstChannel);
        if (!(edge.getPartitioner() instanceof ShufflePartitioner)) return;
        int place = nodesOf(graph).stream()
                .flatMap(node -> node.getInEdges().stream())
                .filter(other -> other.getPartitioner() instanceof ShufflePartitioner)
                .toList()
                .indexOf(edge);
        for (int sender = 0; sender < senders.size(); sender++) {
            Iterator<Integer> choices = shuffles.get(place).get(sender).iterator();
            senders.get(sender).route = channel -> choices.hasNext() ? choices.next() : channel;
        }
    }
}
