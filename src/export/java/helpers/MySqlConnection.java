import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import javax.net.ssl.SSLException;
import org.apache.flink.connector.jdbc.datasource.connections.JdbcConnectionProvider;
import org.apache.flink.util.ExceptionUtils;
import org.apache.flink.util.IOUtils;
import org.mariadb.jdbc.Driver;

/** A connection to MySQL or MariaDB. TLS follows the rules of MySQL's own client, and the session keeps the server's zone. */
final class MySqlConnection implements JdbcConnectionProvider {
    private static final long serialVersionUID = 1L;
    private static final int CHECK_SECONDS = 30;
    /** What MariaDB's driver calls each of MySQL's modes. */
    private static final Map<String, String> SSL_MODES = Map.of(
        "DISABLED", "disable", "PREFERRED", "trust", "REQUIRED", "trust", "VERIFY_CA", "verify-ca", "VERIFY_IDENTITY", "verify-full");

    private final String url;
    private final Properties settings = new Properties();
    private final boolean isTlsOptional;
    private final String zone;
    private final String setup;
    private transient Connection connection;

    /** The setup is a statement that each new session starts with. */
    MySqlConnection(String variable, String setup) {
        Connections.Address address = Connections.address(variable, "mysql", "mariadb");
        Map<String, String> options =
            address.options("ssl-mode", "ssl-ca", "ssl", "time-zone", "allowPublicKeyRetrieval", "compress", "charset");
        String mode = sslModeOf(options);
        url = "jdbc:mariadb://" + address.hosts + "/" + address.path;
        isTlsOptional = mode.equals("PREFERRED");
        zone = options.containsKey("time-zone") ? options.get("time-zone").replaceFirst("(?i)^(Z|UTC)$", "+00:00") : null;
        this.setup = setup;
        if (!options.getOrDefault("charset", "utf8").matches("(?i)utf-?8(mb4)?")) {
            throw new IllegalStateException("The option charset can only be utf8mb4.");
        }
        if (options.containsKey("ssl-ca")) {
            settings.put("serverSslCert", Connections.authority(options.get("ssl-ca")));
        }
        settings.put("sslMode", SSL_MODES.get(mode));
        settings.put("allowPublicKeyRetrieval", String.valueOf(isOn(options, "allowPublicKeyRetrieval")));
        settings.put("useCompression", String.valueOf(isOn(options, "compress")));
        settings.put("user", address.username);
        settings.put("password", address.password);
        settings.put("forceConnectionTimeZoneToSession", "false");
        settings.put("allowLocalInfile", "false");
        settings.put("tinyInt1isBit", "false");
        settings.put("yearIsDateType", "false");
    }

    private static boolean isOn(Map<String, String> options, String name) {
        String value = options.getOrDefault(name, "false");
        if (!value.matches("(?i)true|false|1|0")) {
            throw new IllegalStateException("The option " + name + " must be true or false.");
        }
        return value.matches("(?i)true|1");
    }

    private static String sslModeOf(Map<String, String> options) {
        if (options.containsKey("ssl") && options.containsKey("ssl-mode")) {
            throw new IllegalStateException("The address sets TLS twice. Leave out ssl.");
        }
        String mode = options.containsKey("ssl")
            ? isOn(options, "ssl") ? "REQUIRED" : "DISABLED"
            : options.getOrDefault("ssl-mode", "PREFERRED").toUpperCase(Locale.ROOT).replace('-', '_');
        if (!SSL_MODES.containsKey(mode)) {
            throw new IllegalStateException("The option ssl-mode must be one of " + SSL_MODES.keySet() + ".");
        }
        if (options.containsKey("ssl-ca") && mode.equals("DISABLED")) {
            throw new IllegalStateException("The address has ssl-ca, but does not use TLS.");
        }
        return options.containsKey("ssl-ca") && !mode.startsWith("VERIFY") ? "VERIFY_CA" : mode;
    }

    @Override
    public Connection getConnection() {
        return connection;
    }

    @Override
    public boolean isConnectionValid() throws SQLException {
        return connection != null && connection.isValid(CHECK_SECONDS);
    }

    @Override
    public Connection getOrEstablishConnection() throws SQLException {
        if (connection != null && !connection.isClosed()) {
            return connection;
        }
        connection = open();
        try (Statement statement = connection.createStatement();
                PreparedStatement setZone = connection.prepareStatement("SET time_zone = IFNULL(?, @@session.time_zone)")) {
            setZone.setString(1, zone);
            setZone.execute();
            statement.execute(setup);
        } catch (SQLException failure) {
            closeConnection();
            throw failure;
        }
        return connection;
    }

    private Connection open() throws SQLException {
        try {
            return new Driver().connect(url, settings);
        } catch (SQLException failure) {
            boolean lacksTls = ExceptionUtils.findThrowableWithMessage(failure, "ssl not enabled").isPresent()
                || ExceptionUtils.findThrowable(failure, SSLException.class).isPresent();
            if (!isTlsOptional || !lacksTls) {
                throw failure;
            }
            Properties plain = (Properties) settings.clone();
            plain.put("sslMode", SSL_MODES.get("DISABLED"));
            return new Driver().connect(url, plain);
        }
    }

    @Override
    public Connection reestablishConnection() throws SQLException {
        closeConnection();
        return getOrEstablishConnection();
    }

    @Override
    public void closeConnection() {
        IOUtils.closeQuietly(connection);
        connection = null;
    }
}
