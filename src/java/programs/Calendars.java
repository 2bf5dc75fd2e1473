import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.stream.*;

/** Months, weeks, clocks, built formatters, and the names and styles of locales. */
public class Calendars {
    public static void main(String[] args) throws Exception {
        modern();
        weeks();
    }

    static void modern() throws Exception {
        LocalDate d = LocalDate.of(2024, 12, 30);
        LocalDateTime t = d.atTime(13, 5, 9, 120000000);
        ZoneId ny = ZoneId.of("America/New_York");
        ZonedDateTime z = t.atZone(ny);
        Instant i = z.toInstant();
        show(YearMonth.from(d), YearMonth.of(2024, 2).lengthOfMonth(), YearMonth.parse("2023-02").atEndOfMonth());
        show(YearMonth.of(2024, Month.MAY).plusMonths(9).atDay(3), YearMonth.of(2024, 1).hashCode());
        show(YearMonth.of(2024, 1).compareTo(YearMonth.of(2024, 5)));
        show(YearMonth.from(t).format(DateTimeFormatter.ofPattern("MMM yyyy")));
        show(ChronoUnit.MONTHS.between(YearMonth.of(2020, 5), YearMonth.from(z)));
        show(YearMonth.parse("202403", DateTimeFormatter.ofPattern("yyyyMM")).getMonth());
        show(YearMonth.of(2024, 1).minusYears(1).withMonth(4).isLeapYear(), YearMonth.of(2024, 2).isValidDay(30));
        show(YearMonth.of(2024,2).equals(YearMonth.from(LocalDate.of(2024,2,9))), d.with(YearMonth.of(2023, 2)));
        attempt(() -> show(YearMonth.of(2024, 13)));
        attempt(() -> show(YearMonth.of(2024, 1).plus(1, ChronoUnit.DAYS)));
        attempt(() -> show(YearMonth.of(2024, 1).format(DateTimeFormatter.ISO_DATE)));
        attempt(() -> show(YearMonth.from(i)));
        show(Year.of(2024), Year.isLeap(1900), Year.from(d).length(), Year.of(2023).atDay(60));
        show(Year.of(2023).atMonth(2), Year.of(2023).plusYears(1).isLeap(), Year.parse("1999").getValue());
        show(Year.of(5).hashCode(), Year.of(5));
        show(MonthDay.of(2, 29), MonthDay.from(d).atYear(2001), MonthDay.of(2, 29).atYear(2001));
        show(MonthDay.parse("--03-04").isBefore(MonthDay.from(d)), MonthDay.of(3, 4).hashCode());
        show(Clock.fixed(i, ny).millis(), LocalDate.now(Clock.fixed(i, ny)));
        show(Instant.now(Clock.offset(Clock.fixed(i, ny), Duration.ofHours(1))), Clock.systemUTC());
        show(Clock.fixed(i, ny), Clock.systemDefaultZone().getZone());
        show(Clock.fixed(i, ny).withZone(ZoneOffset.UTC).instant());
        show(d.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR), d.get(IsoFields.WEEK_BASED_YEAR));
        show(d.get(IsoFields.QUARTER_OF_YEAR), d.get(IsoFields.DAY_OF_QUARTER), d.with(IsoFields.DAY_OF_QUARTER, 1));
        show(IsoFields.QUARTER_OF_YEAR, d.plus(1, IsoFields.QUARTER_YEARS));
        show(d.get(WeekFields.ISO.weekOfYear()), d.get(WeekFields.ISO.weekOfWeekBasedYear()));
        show(d.get(WeekFields.of(Locale.US).weekOfMonth()), d.with(WeekFields.SUNDAY_START.dayOfWeek(), 1));
        show(d.get(WeekFields.of(DayOfWeek.MONDAY, 1).weekBasedYear()), WeekFields.ISO);
        show(WeekFields.ISO.getFirstDayOfWeek(), WeekFields.ISO.weekOfYear());
        show(LocalDate.of(2021, 1, 2).get(WeekFields.ISO.weekOfYear()));
        show(LocalDate.of(2021, 1, 2).get(WeekFields.ISO.weekOfWeekBasedYear()));
        show(d.with(WeekFields.ISO.weekOfYear(), 3));
        show(d.get(ChronoField.ALIGNED_WEEK_OF_YEAR), d.get(ChronoField.ALIGNED_WEEK_OF_MONTH));
        show(t.getLong(ChronoField.MICRO_OF_DAY), d.get(ChronoField.YEAR_OF_ERA));
        show(d.getDayOfWeek().getDisplayName(TextStyle.SHORT, Locale.ENGLISH));
        show(d.getMonth().getDisplayName(TextStyle.FULL, Locale.US));
        show(d.getMonth().getDisplayName(TextStyle.NARROW, Locale.US));
        show(d.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.CHINA));
        show(d.getDayOfWeek().getDisplayName(TextStyle.SHORT, Locale.CHINESE));
        show(d.getMonth().getDisplayName(TextStyle.FULL, Locale.CHINA));
        show(d.getMonth().getDisplayName(TextStyle.SHORT, Locale.CHINA));
        show(Month.FEBRUARY.length(true), Month.MAY.firstMonthOfQuarter(), Month.FEBRUARY.maxLength(), Month.from(d));
        show(DayOfWeek.from(z), Month.MARCH.firstDayOfYear(true), Month.FEBRUARY.minLength());
        show(t.format(DateTimeFormatter.ofPattern("yyyy年M月d日 EEEE E a h:mm MMM MMMM", Locale.CHINA)));
        show(new SimpleDateFormat("yyyy年MM月dd日 E EEEE a", Locale.CHINA).format(Date.from(i)));
        show(z.format(DateTimeFormatter.RFC_1123_DATE_TIME));
        show(ZonedDateTime.parse("Tue, 3 Jun 2008 11:05:30 GMT", DateTimeFormatter.RFC_1123_DATE_TIME));
        show(i.atOffset(ZoneOffset.UTC).format(DateTimeFormatter.RFC_1123_DATE_TIME));
        show(d.format(DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)));
        show(t.format(DateTimeFormatter.ofLocalizedDateTime(FormatStyle.SHORT)));
        show(t.format(DateTimeFormatter.ofLocalizedTime(FormatStyle.MEDIUM)));
        show(d.format(DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL)));
        show(t.format(DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM)));
        show(LocalDateTime.parse("2024-01-02 03:04:05.12", new DateTimeFormatterBuilder().appendPattern("yyyy-MM-dd HH:mm:ss").optionalStart().appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true).optionalEnd().toFormatter()));
        show(LocalDateTime.parse("2024-01-02", new DateTimeFormatterBuilder().append(DateTimeFormatter.ISO_LOCAL_DATE).appendOptional(DateTimeFormatter.ofPattern(" HH")).parseDefaulting(ChronoField.HOUR_OF_DAY, 7).toFormatter()));
        show(LocalDate.parse("03-JAN-2024", new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern("dd-MMM-yyyy").toFormatter(Locale.ENGLISH)));
        show(t.format(new DateTimeFormatterBuilder().appendValue(ChronoField.YEAR, 4).appendLiteral('/').appendValue(ChronoField.MONTH_OF_YEAR).appendLiteral(" at ").appendValue(ChronoField.MINUTE_OF_HOUR, 2).appendFraction(ChronoField.MILLI_OF_SECOND, 3, 3, true).appendFraction(ChronoField.NANO_OF_SECOND, 1, 6, true).appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true).toFormatter()));
        show(d.with(TemporalAdjusters.firstInMonth(DayOfWeek.MONDAY)));
        show(d.with(TemporalAdjusters.lastInMonth(DayOfWeek.FRIDAY)));
        show(d.with(TemporalAdjusters.dayOfWeekInMonth(2, DayOfWeek.SUNDAY)));
        show(d.with(TemporalAdjusters.ofDateAdjuster(x -> x.plusDays(2))));
        show(d.datesUntil(d.plusDays(3)).collect(Collectors.toList()));
        show(d.until(LocalDate.of(2026, 2, 1)), Period.between(d, d.minusDays(400)).toTotalMonths());
        show(Period.parse("P1Y14M").normalized(), Period.ofWeeks(2));
        show(d.toEpochSecond(LocalTime.NOON, ZoneOffset.UTC));
        show(z.withFixedOffsetZone(), z.withEarlierOffsetAtOverlap());
        show(ZonedDateTime.of(2024, 11, 3, 1, 30, 0, 0, ny).withLaterOffsetAtOverlap());
        show(ny.getRules().isDaylightSavings(i.plus(Duration.ofDays(180))), ny.getRules().getOffset(t));
        attempt(() -> show(d.get(ChronoField.EPOCH_DAY)));
        show(((Temporal) d).plus(1, ChronoUnit.DAYS));
        Duration u = Duration.ofMillis(93784567);
        Calendar c = new GregorianCalendar(2024, Calendar.JANUARY, 31, 23, 59);
        Date dt = c.getTime();
        show(DateFormat.getDateTimeInstance().format(dt));
        show(DateFormat.getDateInstance(DateFormat.SHORT, Locale.US).format(dt));
        show(DateFormat.getTimeInstance().format(dt), new SimpleDateFormat().format(dt));
        show(new SimpleDateFormat("EEE MMM dd HH:mm:ss zzz yyyy").parse("Tue Jan 02 03:04:05 PST 2024").getTime());
        show(GregorianCalendar.from(z).get(Calendar.HOUR), ((GregorianCalendar) c).toZonedDateTime());
        attempt(() -> {
            c.roll(Calendar.MONTH, 1);
            show(c.getTime());
            c.set(Calendar.DAY_OF_WEEK, Calendar.SUNDAY);
            show(c.getTime());
        });
    }

    static void weeks() throws Exception {
        attempt(() -> show(LocalTime.parse("03 3 PM", DateTimeFormatter.ofPattern("HH h a"))));
        Calendar c = new GregorianCalendar(2021, 0, 3, 10, 20, 30);
        attempt(() -> {
            c.setFirstDayOfWeek(Calendar.MONDAY);
            c.setMinimalDaysInFirstWeek(4);
            show(c.get(Calendar.WEEK_OF_YEAR), c.get(Calendar.WEEK_OF_MONTH), c.getFirstDayOfWeek());
            c.set(Calendar.DAY_OF_WEEK, Calendar.MONDAY);
            c.clear(Calendar.MINUTE);
            show(c.getTime());
            c.roll(Calendar.DAY_OF_MONTH, 9);
            c.roll(Calendar.HOUR_OF_DAY, -11);
            show(c.getTime());
        });
        attempt(() -> {
            Date d = new Date(86400123L);
            d.setMonth(13);
            d.setHours(5);
            show(d, d.getTime(), d.getTimezoneOffset());
        });
        show(Period.of(1, 2, 3).plusMonths(11).minus(Period.ofDays(5)).negated());
        show(Duration.ofMillis(-1500).withNanos(0));
        show(DateTimeFormatter.ofPattern("yyyy-MM-dd[ HH:mm]").parseBest("2024-01-02", LocalDateTime::from, LocalDate::from));
        show(new SimpleDateFormat("yyyy z").parse("2024 CEST").getTime(), WeekFields.of(Locale.CHINA));
        show(WeekFields.of(Locale.ENGLISH), WeekFields.of(Locale.GERMAN), WeekFields.of(Locale.ROOT));
        show(WeekFields.of(Locale.GERMANY), WeekFields.of(Locale.CHINESE), WeekFields.of(Locale.KOREA));
        show(WeekFields.of(Locale.CANADA), WeekFields.of(Locale.ITALY), WeekFields.of(Locale.UK));
        show(WeekFields.of(new Locale("pt", "BR")));
    }

    interface Step {
        void run() throws Exception;
    }

    static void attempt(Step step) {
        try {
            step.run();
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
