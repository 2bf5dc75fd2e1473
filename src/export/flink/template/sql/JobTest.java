package {{packageName}};

import org.junit.jupiter.api.Test;
import replay.SqlReplay;

class {{className}}Test {
    @Test
    void givesThePlaygroundsResults() throws Exception {
        SqlReplay.assertSameResults({{className}}.script());
    }
}
