import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import replay.Cluster;
import replay.Recovery;
import replay.Replay;
import replay.SqlReplay;

/** Compiles and replays many exported projects. It reads a list of them as JSON, and writes a line of JSON for each. */
public final class Runner {
    /**
     * One with a recording is replayed, one with settings is run and described, and any other is only compiled. One of SQL
     * has a script, and needs no class of its own.
     */
    record Job(
            String id,
            String mainClass,
            List<String> sources,
            String data,
            String script,
            String recording,
            Map<String, String> settings) {}

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final PrintStream VERDICTS = System.out;
    private static final int MOST_FRAMES = 6;

    /** The argument is a folder on the class path, for the compiled classes. */
    public static void main(String[] args) throws Exception {
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        List<Job> jobs = List.of(JSON.readValue(System.in, Job[].class));
        FutureTask<MiniCluster> cluster = new FutureTask<>(Cluster::start);
        boolean needsCluster = jobs.stream().anyMatch(job -> job.recording != null || job.settings != null);
        if (needsCluster) new Thread(cluster).start();

        for (Job job : compile(jobs, args[0])) {
            String problem = null;
            try {
                if (job.recording != null && job.script != null) {
                    SqlReplay.assertSameResults(cluster.get(), Files.readString(Path.of(job.script)), Path.of(job.recording));
                } else if (job.recording != null) {
                    Class<?> main = Class.forName(job.mainClass);
                    Replay.assertSameResults(cluster.get(), main, Path.of(job.data), Path.of(job.recording));
                } else if (job.settings != null) {
                    problem = Recovery.describe(cluster.get(), Class.forName(job.mainClass), Path.of(job.data), job.settings);
                }
            } catch (Throwable failure) {
                // Flink's planner throws an AssertionError too.
                boolean isDifference = failure instanceof AssertionError
                        && failure.getStackTrace()[0].getClassName().startsWith("replay.");
                problem = isDifference ? failure.getMessage() : "Flink fails. " + describe(failure);
            }
            report(job, problem);
        }
        if (needsCluster) cluster.get().close();
        System.exit(0);
    }

    /** Compiles all at once, and again without those that have errors. Returns the rest. */
    private static List<Job> compile(List<Job> jobs, String classes) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<String> options =
                List.of("-d", classes, "-proc:none", "-nowarn", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW");
        List<Job> left = new ArrayList<>(jobs);
        while (!left.isEmpty()) {
            DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
            List<String> sources = left.stream().flatMap(job -> job.sources.stream()).distinct().toList();
            Iterable<? extends JavaFileObject> units = files.getJavaFileObjectsFromStrings(sources);
            if (sources.isEmpty() || compiler.getTask(null, files, found, options, null, units).call()) break;
            int before = left.size();
            for (Job job : List.copyOf(left)) {
                String errors = found.getDiagnostics().stream()
                        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR && each.getSource() != null)
                        .filter(each -> job.sources.contains(each.getSource().getName()))
                        .limit(3)
                        .map(Object::toString)
                        .collect(Collectors.joining("\n"));
                if (errors.isEmpty()) continue;
                report(job, "It does not compile.\n" + errors);
                left.remove(job);
            }
            if (left.size() == before) throw new IllegalStateException(found.getDiagnostics().toString());
        }
        return left;
    }

    private static String describe(Throwable failure) {
        String summary = failure.toString().lines().findFirst().orElseThrow();
        if (failure.getCause() != null) return summary + "\n" + describe(failure.getCause());
        return Arrays.stream(failure.getStackTrace())
                .limit(MOST_FRAMES)
                .map(frame -> "\n  at " + frame)
                .collect(Collectors.joining("", summary, ""));
    }

    private static void report(Job job, String problem) throws Exception {
        Object verdict = problem == null ? Map.of("id", job.id) : Map.of("id", job.id, "problem", problem);
        VERDICTS.writeBytes(JSON.writeValueAsBytes(verdict));
        VERDICTS.println();
    }
}
