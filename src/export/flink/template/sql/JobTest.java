package {{packageName}};

import java.nio.file.Path;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.junit.jupiter.api.Test;
import replay.Cluster;
import replay.SqlReplay;

class {{className}}Test {
    @Test
    void givesThePlaygroundsResults() throws Exception {
        try (MiniCluster cluster = Cluster.start()) {
            SqlReplay.assertSameResults(cluster, {{className}}.script(), Path.of("src/test/resources/playground.json"));
        }
    }
}
