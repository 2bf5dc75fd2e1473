package {{packageName}};

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.TableResult;
import script.SqlScript;

/** Runs job.sql. The argument is the folder that its relative paths start from. */
public final class {{className}} {
    public static void main(String[] args) throws Exception {
        String script = SqlScript.withPathsIn(Path.of(args.length > 0 ? args[0] : "data"), script());
        for (TableResult job : SqlScript.start(TableEnvironment.create(SqlScript.defaults()), script)) job.await();
    }

    static String script() throws Exception {
        try (InputStream file = {{className}}.class.getResourceAsStream("/job.sql")) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
