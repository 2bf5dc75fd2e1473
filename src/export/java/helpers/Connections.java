import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;

/** Where other systems are. An address is read from the environment of the process that submits the job. */
public final class Connections {
    /** The project's test sets this. Then no address is read, and no connector is made. */
    public static volatile boolean areReplayed;

    private static final Pattern ADDRESS =
        Pattern.compile("(\\w+)://(?:([^:@/]*)(?::([^@/?#]*))?@)?([^/?#@]+)/?([^?@]*)(?:\\?(.*))?");

    /** Not a record, whose toString would show the password. */
    static final class Address {
        final String scheme;
        final String username;
        final String password;
        final String hosts;
        final String path;
        final Map<String, String> parameters = new HashMap<>();

        private Address(Matcher parts) {
            scheme = parts.group(1).toLowerCase(Locale.ROOT);
            username = decoded(parts.group(2));
            password = decoded(parts.group(3));
            hosts = parts.group(4);
            path = decoded(parts.group(5));
            for (String pair : Objects.toString(parts.group(6), "").split("&")) {
                String[] sides = pair.split("=", 2);
                if (sides.length == 2) {
                    parameters.put(decoded(sides[0]), decoded(sides[1]));
                }
            }
        }
    }

    private Connections() {}

    static Address address(String variable, String... schemes) {
        Matcher parts = ADDRESS.matcher(Objects.toString(System.getenv(variable), "").strip());
        if (!parts.matches() || !List.of(schemes).contains(parts.group(1).toLowerCase(Locale.ROOT))) {
            throw new IllegalStateException(
                "Set " + variable + " to an address such as " + schemes[0] + "://user:password@host:port.");
        }
        return new Address(parts);
    }

    static <T> Source<T, ?, ?> source(TypeInformation<T> type, Supplier<Source<T, ?, ?>> connector) {
        return areReplayed ? new DataGeneratorSource<>(index -> null, 0, type) : connector.get();
    }

    static <T> Sink<T> sink(Supplier<Sink<T>> connector) {
        return areReplayed ? new DiscardingSink<>() : connector.get();
    }

    private static String decoded(String text) {
        return text == null ? "" : URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
