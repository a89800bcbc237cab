import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.h2.util.ScriptReader;

/**
 * The Java half of Replayer.h. Takes a folder and a count. For each number below the count, it runs N-tables.sql and
 * N-script.sql, and prints a line of JSON with the rows of each table and, under "stop", why the script stopped.
 */
public class Replayer {
    private static final Pattern COMMENT_LINE = Pattern.compile("(?m)^--.*$");
    private static final Pattern CHANGES_ROWS = Pattern.compile("(?i)\\s*(update|delete)\\b");
    private static final Pattern SEVERAL_ROWS = Pattern.compile("(?m)^-- One statement for (\\d+) rows");

    public static void main(String[] arguments) throws IOException, SQLException {
        // H2 looks there for the class that has the functions below.
        Thread.currentThread().setContextClassLoader(Replayer.class.getClassLoader());
        try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:;MODE=Oracle");
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute("create schema UTL_RAW; create alias UTL_RAW.CAST_TO_VARCHAR2 for 'Replayer.textOf'");
            statement.execute("create alias UNISTR for 'Replayer.unistr'; set schema_search_path PUBLIC");
            for (int i = 0; i < Integer.parseInt(arguments[1]); i++) {
                statement.execute("create schema SHOP; set schema SHOP");
                statement.execute(Files.readString(Path.of(arguments[0], i + "-tables.sql")));
                connection.commit();

                StringJoiner result = new StringJoiner(",", "{", "}");
                try {
                    run(statement, Files.readString(Path.of(arguments[0], i + "-script.sql")));
                } catch (SQLException error) {
                    connection.rollback();
                    result.add("\"stop\":" + quoted(error.getMessage()));
                }
                for (String table : tables(statement)) {
                    result.add(quoted(table) + ":" + rows(statement, table));
                }
                System.out.println(result);
                statement.execute("set schema PUBLIC; drop schema SHOP cascade");
            }
        }
    }

    /** The database character set is AL32UTF8. */
    public static String textOf(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    public static String unistr(String text) {
        return Pattern.compile("\\\\(\\p{XDigit}{4})").matcher(text).replaceAll(
                escape -> Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(escape.group(1), 16))));
    }

    private static void run(Statement statement, String script) throws SQLException {
        try (ScriptReader reader = new ScriptReader(new StringReader(script))) {
            for (String sql = reader.readStatement(); sql != null; sql = reader.readStatement()) {
                String bare = COMMENT_LINE.matcher(sql).replaceAll("").strip();
                if (bare.isEmpty()) {
                    continue;
                }
                Matcher several = SEVERAL_ROWS.matcher(sql);
                int expected = several.find() ? Integer.parseInt(several.group(1)) : 1;
                int hit = statement.executeUpdate(sql);
                if (hit != expected && CHANGES_ROWS.matcher(bare).lookingAt()) {
                    throw new SQLException(hit + " rows were hit in place of " + expected + " by: " + bare);
                }
            }
        }
    }

    private static List<String> tables(Statement statement) throws SQLException {
        List<String> names = new ArrayList<>();
        try (ResultSet found = statement.executeQuery(
                "select table_name from information_schema.tables where table_schema = 'SHOP'")) {
            while (found.next()) {
                names.add(found.getString(1));
            }
        }
        return names;
    }

    /** Each row is an object that leaves out its NULLs. */
    private static String rows(Statement statement, String table) throws SQLException {
        StringJoiner rows = new StringJoiner(",", "[", "]");
        try (ResultSet found = statement.executeQuery("select * from " + table)) {
            while (found.next()) {
                StringJoiner row = new StringJoiner(",", "{", "}");
                for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
                    String value = found.getString(column);
                    if (value != null) {
                        row.add(quoted(found.getMetaData().getColumnName(column)) + ":" + quoted(value));
                    }
                }
                rows.add(row.toString());
            }
        }
        return rows.toString();
    }

    /** In ASCII, so that the locale does not matter. */
    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char unit : text.toCharArray()) {
            boolean plain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
            json.append(plain ? String.valueOf(unit) : String.format("\\u%04x", (int) unit));
        }
        return json.append('"').toString();
    }
}
