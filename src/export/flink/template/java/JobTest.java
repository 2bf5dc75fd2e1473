import org.junit.jupiter.api.Test;
import replay.Replay;

class PlaygroundTest {
    @Test
    void givesThePlaygroundsResults() throws Exception {
        Replay.assertSameResults(Class.forName("{{mainClass}}"));
    }
}
