import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.TimeZone;

/** For each line of a file, prints what the exported helper makes of it. Tabs part a line's fields, and \0 is null. */
public final class ReadTimes {
    public static void main(String[] args) throws Exception {
        StringBuilder answers = new StringBuilder();
        for (String line : Files.readAllLines(Path.of(args[0]))) {
            String[] fields = line.split("\t", -1);
            try {
                answers.append(read(fields[0], fields[1], fields[2].equals("\0") ? Timestamps.ISO : fields[2], fields[3]));
            } catch (IllegalArgumentException failure) {
                // This is what a script's catch takes.
                answers.append("throws");
            } catch (RuntimeException failure) {
                answers.append("stops");
            }
            answers.append('\n');
        }
        System.out.print(answers);
    }

    private static long read(String function, String text, String format, String zone) {
        if (function.equals("toTimestamp")) return Timestamps.toTimestamp(text, format, zone);
        if (function.equals("Date.UTC")) return Timestamps.utc(Arrays.stream(text.split(",")).mapToLong(Long::parseLong).toArray());
        TimeZone.setDefault(TimeZone.getTimeZone(zone));
        return Timestamps.parseDate(text);
    }
}
