package replay;

import java.util.Map;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;

/** The MiniCluster on which jobs are replayed. */
public final class Cluster {
    /** The playground's greatest parallelism. */
    private static final int SLOTS = 128;

    private Cluster() {}

    public static MiniCluster start() throws Exception {
        Configuration config = Configuration.fromMap(Map.of(
                "jobmanager.bind-host", "localhost",
                "rest.bind-address", "localhost",
                // Many small buffers, since each channel needs its own.
                "taskmanager.memory.segment-size", "4kb",
                "taskmanager.memory.network.min", "256m",
                "taskmanager.memory.network.max", "256m",
                // Each slot gets its share for the windows of SQL, which take only what they use.
                "taskmanager.memory.managed.size", "8g"));
        MiniCluster cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(config)
                .withRandomPorts()
                .setNumSlotsPerTaskManager(SLOTS)
                .build());
        cluster.start();
        return cluster;
    }
}
