package replay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A record as a sink got it. With no timestamp or no watermark, that is Long.MIN_VALUE. */
record Outcome(long time, long timestamp, long watermark, Object value) {
    private static final Object UNKNOWN = "(too large to record)";

    static Outcome of(Recording.Result result) {
        long timestamp = result.timestamp() == null ? Long.MIN_VALUE : result.timestamp().longValue();
        Object value = result.value() == null ? UNKNOWN : Values.plain(result.value());
        return new Outcome(result.time(), timestamp, (long) result.watermark(), value);
    }

    /** The first difference in words, or null if there is none. */
    static String difference(List<Outcome> expected, List<Outcome> given, boolean isInOrder) {
        List<Outcome> actual = new ArrayList<>(given);
        for (int place = 0; place < Math.max(expected.size(), actual.size()); place++) {
            Outcome wanted = place < expected.size() ? expected.get(place) : null;
            if (wanted != null && wanted.isFoundAt(place, actual, isInOrder)) continue;
            return "result %d differs. The playground gave %d in all, and Flink %d.%n  playground: %s%n  Flink:      %s"
                    .formatted(
                            place + 1,
                            expected.size(),
                            actual.size(),
                            wanted == null ? "no more" : wanted,
                            place < actual.size() ? actual.get(place) : "no more");
        }
        return null;
    }

    /** Where order is open, a match among those of the same instant is moved to the place. */
    private boolean isFoundAt(int place, List<Outcome> actual, boolean isInOrder) {
        for (int other = place; other < actual.size() && hasTimesOf(actual.get(other)); other++) {
            if (value == UNKNOWN || Values.same(value, actual.get(other).value)) {
                Collections.swap(actual, place, other);
                return true;
            }
            if (isInOrder) break;
        }
        return false;
    }

    private boolean hasTimesOf(Outcome other) {
        return time == other.time && timestamp == other.timestamp && watermark == other.watermark;
    }

    @Override
    public String toString() {
        String stamp = timestamp == Long.MIN_VALUE ? "no timestamp" : "timestamp " + Values.plain(timestamp);
        return "%s with %s, under watermark %s, at time %d"
                .formatted(Values.spell(value), stamp, Values.plain(watermark), time);
    }
}
