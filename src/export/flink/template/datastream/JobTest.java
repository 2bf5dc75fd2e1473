package {{packageName}};

import java.nio.file.Path;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.junit.jupiter.api.Test;
import replay.Cluster;
import replay.Replay;

class {{className}}Test {
    @Test
    void givesThePlaygroundsResults() throws Exception {
        try (MiniCluster cluster = Cluster.start()) {
            Replay.assertSameResults(
                    cluster, {{className}}.class, Path.of("data"), Path.of("src/test/resources/playground.json"));
        }
    }
}
