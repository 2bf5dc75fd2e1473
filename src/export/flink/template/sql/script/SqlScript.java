package script;

import static org.apache.flink.table.api.Expressions.$;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.api.TableDescriptor;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.TableResult;
import org.apache.flink.table.catalog.Column;
import org.apache.flink.table.expressions.Expression;
import org.apache.flink.table.types.logical.utils.LogicalTypeChecks;
import org.apache.flink.table.types.utils.DataTypeUtils;

/** Runs a script as Flink's SQL client would. A TableEnvironment takes only one statement at a time, and no SET. */
public final class SqlScript {
    private static final Pattern TOKEN =
            pattern("'[^']*'|`[^`]*`|\"[^\"]*\"|(?<comment>(?:--|//)[^\\r\\n]*|/\\*(?!\\+).*?\\*/)|;");
    private static final Pattern SET = pattern("SET\\s*'(.*?)'\\s*=\\s*'(.*)'|SET\\s+([^\\s=]+)\\s*=\\s*'?(.*?)'?");
    private static final Pattern RESET = pattern("RESET\\s*'?(.*?)'?");
    private static final Pattern QUERY = pattern("(?:\\(|(?:SELECT|WITH|VALUES|TABLE)\\b).*");
    private static final Pattern OPEN_SET = pattern("(?:EXECUTE|EXPLAIN)\\b[^']*?\\bSTATEMENT\\s+SET\\s+BEGIN\\b.*");
    private static final Pattern CLIENT_SET = pattern("BEGIN\\s+STATEMENT\\s+SET");
    private static final Pattern RELATIVE_PATH = pattern("('path'\\s*=\\s*')(?![/\\\\]|[a-z][\\w+.-]*:)");

    private SqlScript() {}

    /** As in the playground. The script's own settings go before these. */
    public static Configuration defaults() {
        return Configuration.fromMap(Map.of("table.local-time-zone", "UTC", "parallelism.default", "1"));
    }

    /** A cluster has no working directory in common, so each relative 'path' is taken from this folder. */
    public static String withPathsIn(Path folder, String script) {
        String start = folder.toAbsolutePath().toString().replace("'", "''") + "/";
        return RELATIVE_PATH.matcher(script).replaceAll("$1" + Matcher.quoteReplacement(start));
    }

    /** Each query and each INSERT starts a job of its own. Returns those without waiting for them. */
    public static List<TableResult> start(TableEnvironment tables, String script) {
        List<TableResult> jobs = new ArrayList<>();
        for (String statement : statementsOf(script)) {
            TableResult result = execute(tables, statement);
            if (result != null && result.getJobClient().isPresent()) jobs.add(result);
        }
        return jobs;
    }

    /** Without their comments. A statement set is one statement. */
    private static List<String> statementsOf(String script) {
        List<String> statements = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        String openSet = "";
        for (Matcher token = TOKEN.matcher(script.replaceFirst("^\uFEFF", "") + "\n;"); token.find(); ) {
            boolean isEnd = token.group().equals(";");
            token.appendReplacement(text, isEnd || token.group("comment") != null ? " " : "$0");
            if (!isEnd) continue;
            String statement = text.toString().strip();
            text.setLength(0);
            if (statement.isEmpty()) continue;
            if (CLIENT_SET.matcher(statement).matches()) {
                openSet = "EXECUTE STATEMENT SET BEGIN\n";
            } else if (OPEN_SET.matcher(openSet + statement).matches() && !statement.equalsIgnoreCase("END")) {
                openSet += statement + ";\n";
            } else {
                statements.add(openSet + statement);
                openSet = "";
            }
        }
        if (!openSet.isEmpty()) statements.add(openSet);
        return statements;
    }

    /** Gives null for SET and RESET. */
    private static TableResult execute(TableEnvironment tables, String statement) {
        Matcher set = SET.matcher(statement);
        Matcher reset = RESET.matcher(statement);
        if (set.matches()) {
            int key = set.group(1) != null ? 1 : 3;
            tables.getConfig().set(set.group(key), set.group(key + 1).replace("''", "'"));
        } else if (reset.matches()) {
            for (String key : tables.getConfig().getConfiguration().keySet()) {
                if (reset.group(1).isEmpty() || reset.group(1).equals(key)) {
                    tables.getConfig().getConfiguration().removeKey(key);
                }
            }
        } else if (QUERY.matcher(statement).matches()) {
            Table query = withOneEventTime(tables.sqlQuery(statement));
            return query.executeInsert(TableDescriptor.forConnector("print").build());
        } else if (!statement.equalsIgnoreCase("SET")) {
            TableResult result = tables.executeSql(statement);
            if (statement.matches("(?is)(EXPLAIN|SHOW|DESC).*")) result.print();
            return result;
        }
        return null;
    }

    /** A query may give several columns of event time, but a sink takes only one. */
    private static Table withOneEventTime(Table query) {
        List<Column> columns = query.getResolvedSchema().getColumns();
        if (columns.stream().filter(SqlScript::isEventTime).count() <= 1) return query;
        return query.select(columns.stream().map(SqlScript::asPlainValue).toArray(Expression[]::new));
    }

    private static Expression asPlainValue(Column column) {
        if (!isEventTime(column)) return $(column.getName());
        return $(column.getName()).cast(DataTypeUtils.removeTimeAttribute(column.getDataType())).as(column.getName());
    }

    private static boolean isEventTime(Column column) {
        return LogicalTypeChecks.canBeTimeAttributeType(column.getDataType().getLogicalType())
                && LogicalTypeChecks.isRowtimeAttribute(column.getDataType().getLogicalType());
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }
}
