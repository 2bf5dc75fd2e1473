import java.nio.file.Path;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.junit.jupiter.api.Test;
import replay.Cluster;
import replay.Replay;

class PlaygroundTest {
    @Test
    void givesThePlaygroundsResults() throws Exception {
        try (MiniCluster cluster = Cluster.start()) {
            Class<?> job = Class.forName("{{mainClass}}");
            Replay.assertSameResults(cluster, job, Path.of("data"), Path.of("src/test/resources/playground.json"));
        }
    }
}
