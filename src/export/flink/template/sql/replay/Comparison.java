package replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import replay.SqlRecording.Result;

/** How much of a sink's results Flink fixes. An instant is one time under one watermark. */
enum Comparison {
    /** Every row, in its place. */
    IN_ORDER,
    /** Every row, but those of one instant in any order, as when two windows end together. */
    PER_INSTANT,
    /** The table after each instant. Within one, an operator got rows in no fixed order, and updated it on the way. */
    TABLE_PER_INSTANT,
    /** The table at the end, since not even the times are fixed. */
    FINAL_TABLE;

    /** The first difference in words, or null if there is none. */
    String difference(List<Result> playground, List<Result> flink) {
        List<String> expected = linesOf(playground);
        List<String> actual = linesOf(flink);
        for (int place = 0; place < Math.max(expected.size(), actual.size()); place++) {
            String wanted = place < expected.size() ? expected.get(place) : "no more";
            String given = place < actual.size() ? actual.get(place) : "no more";
            if (wanted.equals(given)) continue;
            boolean isSameTable = TABLE_PER_INSTANT.linesOf(playground).equals(TABLE_PER_INSTANT.linesOf(flink));
            return "compared %s, line %d differs. The playground gave %d rows, and Flink %d.%n".formatted(
                            this, place + 1, playground.size(), flink.size())
                    + "  playground: %s%n  Flink:      %s".formatted(wanted, given)
                    + (isSameTable ? "%n  They make the same table after each instant.".formatted() : "");
        }
        return null;
    }

    private List<String> linesOf(List<Result> results) {
        if (this == IN_ORDER) return results.stream().map(result -> result.text() + instantOf(result)).toList();
        Map<String, Map<String, Integer>> instants = new LinkedHashMap<>();
        Map<String, String> rowsByKey = new HashMap<>();
        for (Result result : results) {
            Map<String, Integer> counts = instants.computeIfAbsent(instantOf(result), instant -> new TreeMap<>());
            String row = result.text().substring(2);
            boolean adds = result.text().startsWith("+");
            if (this == PER_INSTANT) {
                counts.merge(result.text(), 1, Integer::sum);
            } else if (result.key() == null) {
                counts.merge(row, adds ? 1 : -1, Integer::sum);
            } else {
                String replaced = adds ? rowsByKey.put(result.key(), row) : rowsByKey.remove(result.key());
                if (replaced != null) counts.merge(replaced, -1, Integer::sum);
                if (adds) counts.merge(row, 1, Integer::sum);
            }
        }
        List<String> lines = new ArrayList<>();
        instants.forEach((instant, counts) -> counts.forEach((row, count) -> {
            if (count != 0) lines.add((count == 1 ? "" : count + " times ") + row + instant);
        }));
        return lines;
    }

    private String instantOf(Result result) {
        if (this == FINAL_TABLE) return "";
        double watermark = result.watermark();
        return " under watermark %s, at time %d"
                .formatted(Double.isInfinite(watermark) ? watermark : (Object) (long) watermark, result.time());
    }
}
