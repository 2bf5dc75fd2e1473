import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where other systems are. An address is a system property or an environment variable where the job is submitted. */
public final class Connections {
    /** An @ in the name of an option would mean that the options are the rest of a password. */
    private static final Pattern ADDRESS =
        Pattern.compile("(\\w+)://(?:([^:@/]*)(?::([^@/?#]*))?@)?([^/?#@]+)/?([^?@]*)(?:\\?(?!(?:.*&)?[^=&]*@)(.*))?");

    /** Not a record, whose toString would show the password. */
    static final class Address {
        final String scheme;
        final String username;
        final String password;
        final String hosts;
        final String path;
        private final String query;

        private Address(Matcher parts) {
            scheme = parts.group(1).toLowerCase(Locale.ROOT);
            username = decoded(parts.group(2));
            password = decoded(parts.group(3));
            hosts = parts.group(4);
            path = decoded(parts.group(5));
            query = Objects.toString(parts.group(6), "");
        }

        /** The options by their known names. Any other fails, since ignoring it could leave a connection unencrypted. */
        Map<String, String> options(String... known) {
            Map<String, String> options = new HashMap<>();
            for (String pair : query.split("&")) {
                if (pair.isEmpty()) {
                    continue;
                }
                String[] sides = pair.split("=", 2);
                String given = decoded(sides[0]);
                String name = Arrays.stream(known)
                    .filter(each -> lettersOf(each).equals(lettersOf(given)))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException(
                        "The address has the unknown option " + given + ". It may have " + Arrays.toString(known) + "."));
                if (sides.length < 2) {
                    throw new IllegalStateException("The address has no value for the option " + name + ".");
                }
                if (options.put(name, decoded(sides[1])) != null) {
                    throw new IllegalStateException("The address has the option " + name + " twice.");
                }
            }
            return options;
        }
    }

    private Connections() {}

    static Address address(String variable, String... schemes) {
        Matcher parts = ADDRESS.matcher(Objects.toString(System.getProperty(variable, System.getenv(variable)), "").strip());
        if (!parts.matches() || !List.of(schemes).contains(parts.group(1).toLowerCase(Locale.ROOT))) {
            throw new IllegalStateException(
                "Set " + variable + " to an address such as " + schemes[0] + "://user:password@host:port.");
        }
        return new Address(parts);
    }

    /** The text of the PEM file that the option ssl-ca names. */
    static String authority(String path) {
        try {
            String text = Files.readString(Path.of(path));
            if (text.contains("CERTIFICATE-----")) {
                return text;
            }
            throw new IllegalStateException("The file that ssl-ca names holds no certificate in PEM format.");
        } catch (IOException failure) {
            throw new IllegalStateException("The file that ssl-ca names cannot be read.", failure);
        }
    }

    /** Drivers spell one option as ssl-mode, sslMode and sslmode. */
    private static String lettersOf(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
    }

    private static String decoded(String text) {
        return text == null ? "" : URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
