package {{packageName}};

import org.junit.jupiter.api.Test;
import replay.Replay;

class {{className}}Test {
    @Test
    void givesThePlaygroundsResults() throws Exception {
        Replay.assertSameResults({{className}}.class);
    }
}
