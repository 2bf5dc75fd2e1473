import java.util.*;
import org.apache.commons.lang3.time.*;

public class CommonsDates {
    public static void main(String[] args) throws Exception {
        List<FastDateFormat> formats = Arrays.asList(
                DateFormatUtils.ISO_8601_EXTENDED_DATETIME_TIME_ZONE_FORMAT,
                DateFormatUtils.ISO_TIME_TIME_ZONE_FORMAT,
                DateFormatUtils.ISO_DATE_TIME_ZONE_FORMAT,
                DateFormatUtils.SMTP_DATETIME_FORMAT,
                FastDateFormat.getInstance("HH ZZ Z", TimeZone.getTimeZone("GMT+8")));
        for (FastDateFormat format : formats) System.out.println(format.format(1706702400120L) + " | " + format.getPattern());

        Date date = new Date(1706702400120L);
        System.out.println(DateUtils.addMonths(date, 1) + " | " + DateUtils.truncate(date, Calendar.MONTH) + " | "
                + DateUtils.parseDate("2024-02-30", "yyyy/MM", "yyyy-MM-dd") + " | " + DateFormatUtils.formatUTC(date, "yy HH z"));
    }
}
