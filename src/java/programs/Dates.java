import java.sql.Timestamp;
import java.text.SimpleDateFormat;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.TimeUnit;

public class Dates {
    interface Probe { Object get() throws Exception; }

    static void show(String label, Probe... probes) {
        StringBuilder line = new StringBuilder(label);
        for (Probe probe : probes) {
            try {
                line.append(" | ").append(probe.get());
            } catch (Exception e) {
                line.append(" | ").append(e);
            }
        }
        System.out.println(line);
    }

    static void old(long ms) {
        show("old " + ms, () -> new Date(ms), () -> new Timestamp(ms), () -> new java.sql.Time(ms), () -> new Date(ms).hashCode(),
                () -> new SimpleDateFormat("G yyyy-MM-dd HH:mm:ss.SSS EEEE D Z XXX yy u a h").format(new Date(ms)),
                () -> Instant.ofEpochMilli(ms), () -> Instant.ofEpochMilli(ms).toEpochMilli(), () -> Instant.ofEpochMilli(ms).hashCode());
    }

    static void calendar(long ms) {
        Calendar c = Calendar.getInstance();
        c.setTimeInMillis(ms);
        StringBuilder fields = new StringBuilder();
        for (int field = 0; field < 17; field++) fields.append(c.get(field)).append(' ');
        show("calendar " + fields,
                () -> { c.add(Calendar.MONTH, 1); return c.getTime(); },
                () -> { c.set(Calendar.MONTH, 1); c.set(Calendar.DATE, 30); c.set(Calendar.MONTH, 2); return c.getTime(); },
                () -> { c.set(Calendar.DAY_OF_WEEK, Calendar.MONDAY); c.set(Calendar.HOUR, 13); return c.getTime(); },
                () -> { c.add(Calendar.DATE, 250); c.add(Calendar.MINUTE, -61); return c.getTimeInMillis(); },
                () -> c.getActualMaximum(Calendar.DAY_OF_MONTH));
    }

    static void modern(long ms, ZoneId zone) {
        ZonedDateTime z = Instant.ofEpochMilli(ms).atZone(zone);
        LocalDateTime l = z.toLocalDateTime();
        ZonedDateTime other = ZonedDateTime.of(2024, 10, 27, 2, 30, 0, 0, ZoneId.of("Europe/Berlin"));
        show("zoned " + z, z::hashCode, l::hashCode, () -> z.plusDays(210), () -> z.minusHours(25).toOffsetDateTime(), () -> z.withHour(2).withMinute(30),
                () -> z.plusMonths(13).getDayOfYear(), () -> z.truncatedTo(ChronoUnit.DAYS).toInstant(), () -> z.compareTo(other),
                () -> l.compareTo(other.toLocalDateTime()), () -> Duration.between(z, other), () -> Period.between(l.toLocalDate(), other.toLocalDate()),
                () -> Period.between(other.toLocalDate(), l.toLocalDate()), () -> l.with(TemporalAdjusters.previous(DayOfWeek.SUNDAY)),
                () -> l.with(TemporalAdjusters.lastDayOfMonth()).with(LocalTime.MAX), () -> l.with(ChronoField.MILLI_OF_SECOND, 7));
        for (ChronoUnit unit : List.of(ChronoUnit.MINUTES, ChronoUnit.DAYS, ChronoUnit.MONTHS))
            show("  " + unit, () -> unit.between(z, other), () -> other.toLocalDateTime().until(l, unit), () -> l.toLocalDate().plus(3, unit),
                    () -> l.toLocalTime().minus(900, unit), () -> z.toInstant().plus(2, unit));
        show("  formats", () -> z.format(DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSXXX VV z x Z O QQQ w Y e")),
                () -> z.format(DateTimeFormatter.ISO_DATE_TIME), () -> l.format(DateTimeFormatter.ISO_DATE_TIME), () -> z.format(DateTimeFormatter.ISO_INSTANT),
                () -> z.format(DateTimeFormatter.BASIC_ISO_DATE), () -> DateTimeFormatter.ofPattern("yyyy").format(z.toInstant()),
                () -> l.toLocalDate().format(DateTimeFormatter.ofPattern("d HH")), () -> l.format(DateTimeFormatter.ofPattern("d[ XXX] Z")),
                () -> String.format("%tc %<tN %<ts %<tp %<tj", z), () -> ZonedDateTime.parse(z.toString()).equals(z));
    }

    public static void main(String[] args) {
        long[] instants = {0, -1, 1706702400120L, 1711846800000L, 1735603199999L};
        for (String zone : List.of("UTC", "Asia/Shanghai", "America/New_York", "GMT+5:30")) {
            TimeZone.setDefault(TimeZone.getTimeZone(zone));
            for (long ms : new long[] {1711846800001L, Long.MIN_VALUE, Long.MIN_VALUE + 2000, Long.MAX_VALUE, -13000000000000L}) old(ms);
            calendar(1706702400120L);
        }
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        for (long ms : instants) for (String zone : List.of("Europe/Berlin", "-03:30")) modern(ms, ZoneId.of(zone));

        for (String text : List.of("2024-03-09 07:05:00", "2023-02-30 24:00:00", "2024-3-9 7:5:0", "2024-13-01 00:00:00", "2024-03-09 07:05:00.5", "21-01-01 00:61:00", "soon")) {
            SimpleDateFormat strict = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss");
            strict.setLenient(false);
            show("parse " + text, () -> new SimpleDateFormat("yyyy-MM-dd HH:mm:ss").parse(text).getTime(), () -> strict.parse(text), () -> Timestamp.valueOf(text),
                    () -> LocalDateTime.parse(text, DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss")), () -> LocalDateTime.parse(text.replace(' ', 'T')),
                    () -> Instant.parse(text.replace(' ', 'T') + "+01:00"));
        }
        show("lacking", () -> LocalDateTime.parse("2024-03-09", DateTimeFormatter.ofPattern("yyyy-MM-dd")), () -> Instant.from(LocalDate.of(2024, 1, 1)),
                () -> Instant.from(DateTimeFormatter.ofPattern("yyyyMMddHHmm").withZone(ZoneId.of("Asia/Tokyo")).parse("202403090705")),
                () -> LocalDate.of(2023, 2, 29), () -> LocalDate.of(2023, 4, 31), () -> LocalTime.of(24, 0), () -> LocalDate.of(2023, 1, 32),
                () -> DateTimeFormatter.ofPattern("yyyy-MM-ddTHH"), () -> new SimpleDateFormat("yyyy-MM-ddTHH"), () -> DateTimeFormatter.ofPattern("HHH"));
        for (String id : List.of("UTC+8", "+8", "GMT", "Z", "Asia/Beijing", "CST", "GMT-3"))
            show("zone " + id, () -> ZoneId.of(id), () -> ZoneId.of(id).getRules().getOffset(Instant.EPOCH), () -> TimeZone.getTimeZone(id).getID(), () -> TimeZone.getTimeZone(id).getRawOffset());
        for (long ms : new long[] {0, 1, -1, -1500, 61000, 90061001, -3600000}) {
            Duration d = Duration.ofMillis(ms);
            show("duration " + d, d::getSeconds, d::getNano, d::toMinutes, d::toMillis, d::hashCode, d::toHoursPart, d::toMillisPart, () -> d.dividedBy(7),
                    () -> d.minusNanos(1).toMillis(), () -> d.compareTo(Duration.ZERO), () -> Duration.parse(d.toString()).equals(d), () -> TimeUnit.MILLISECONDS.toSeconds(ms));
        }
        show("limits", () -> TimeUnit.DAYS.toNanos(Long.MAX_VALUE / 2), () -> Duration.ofSeconds(Long.MAX_VALUE).toMillis(), () -> Instant.MIN, () -> Instant.MAX,
                () -> LocalDateTime.MAX, () -> Duration.parse("5s"), () -> Duration.of(1, ChronoUnit.MONTHS));
    }
}
