#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

// The whole public interface of the Redoscope library. It needs C++17. Texts are UTF-8, and can hold any character that
// the logs do: escape them for a terminal or for markup.

#ifdef __GNUC__
#define REDOSCOPE_EXPORT __attribute__((visibility("default")))
#else
#define REDOSCOPE_EXPORT
#endif

namespace redoscope::api {

/// Of the library that is loaded, such as "0.1.0".
REDOSCOPE_EXPORT std::string version();

/// Thrown when nothing could be done. what() gives file, place and cause, in English.
class REDOSCOPE_EXPORT Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Severity : std::uint8_t {
    Notice,  ///< Worth knowing; results are whole.
    Warning, ///< Something is missing from results, or may be wrong in them.
    Error,   ///< A whole file could not be used.
};

/// Something wrong with the input that did not stop the work.
struct Problem {
    /// As `redoscope-cli verify` prints it. Codes never change.
    std::string code;
    Severity severity = Severity::Notice;
    std::string file;
    /// File, place and cause, in English.
    std::string message;
    std::uint64_t occurrences = 1;
};

enum class Outcome : std::uint8_t { Open, Committed, RolledBack, Unknown };

struct Transaction {
    /// Such as "10.12.572". It is unique only within a container.
    std::string xid;
    std::uint32_t containerId = 0;
    Outcome outcome = Outcome::Unknown;
    /// Of its first and last record in the logs. Of a committed transaction, the last is the commit.
    std::uint64_t firstScn = 0;
    std::uint64_t lastScn = 0;
    /// Such as "2026-03-07T01:44:38", by the server's clock.
    std::string firstTime;
    std::string lastTime;
    /// Empty where the logs do not tell.
    std::string user;
    std::string host;
    std::string program;
    /// Its forward row changes, and how many of those were taken back.
    std::uint64_t changes = 0;
    std::uint64_t undone = 0;
    /// Otherwise it began before the logs, or in a gap.
    bool beginSeen = false;
    /// It spans a gap or damage, or has redo that was not decoded.
    bool incomplete = false;
};

struct Value {
    enum class State : std::uint8_t {
        NotLogged, ///< The logs do not give it. This is not NULL.
        Null,
        Decoded,    ///< `text` is the value, with no loss of precision.
        NotDecoded, ///< `text` is the stored bytes in hex, as for every column without a dictionary.
    };

    State state = State::NotLogged;
    std::string text;
    /// Why it is not decoded, or what the logs do tell of a value that they do not give; in English.
    std::string note;
};

struct Column {
    /// "COL n" without a dictionary.
    std::string name;
    /// Each is taken from wherever the change has it, supplemental logging included.
    Value before;
    Value after;
    /// Whether the change wrote this column.
    bool written = false;
};

enum class Operation : std::uint8_t { Insert, Update, Delete, Ddl, LobWrite, LobTrim, LobErase, Unsupported };

struct Change {
    std::uint64_t scn = 0;
    std::string time;
    /// Empty where the redo does not tell.
    std::string xid;
    std::uint32_t containerId = 0;
    /// Of its transaction.
    Outcome outcome = Outcome::Unknown;
    Operation operation = Operation::Unsupported;
    /// "UNKNOWN" and "OBJ# n" without a dictionary.
    std::string owner;
    std::string table;
    /// Empty where there is none.
    std::string rowId;
    /// Written by a rollback, to take an earlier change back.
    bool rollback = false;
    /// Taken back by a later rollback, even if the transaction went on to commit.
    bool undone = false;
    /// Oracle made it for its own ends, as in the data dictionary.
    bool oraclesOwn = false;
    /// Those of which the change tells something, in the table's order.
    std::vector<Column> columns;
    /// LogMiner's text, for reading; empty where there is none. For SQL to run, see Logs::writeScript().
    std::string sqlRedo;
    std::string sqlUndo;
    /// Why the change is not all there, does not fit the dictionary or rests on a guess; empty if all is well.
    std::string caveat;
};

struct Selection {
    /// Such as "table = 'ORDERS' and old.ID = 42". Empty for all.
    std::string filter;
    /// Only the net effect of committed transactions, in commit order.
    bool committedOnly = false;
};

enum class Direction : std::uint8_t { Redo, Undo };

enum class Dialect : std::uint8_t {
    SqlPlus, ///< Stops and rolls back at the first surprise.
    Plain,   ///< Bare statements, for any client.
};

/// What an undo script does if later transactions changed the same rows.
enum class OnConflict : std::uint8_t {
    Stop,    ///< Writes nothing, and throws.
    Warn,    ///< Lists them in the header and in the report.
    Skip,    ///< Leaves those rows as they are.
    UndoToo, ///< Undoes those transactions as well.
};

struct ScriptOptions {
    /// Chooses the changes. Only committed work is ever written.
    std::string filter;
    Dialect dialect = Dialect::SqlPlus;
    OnConflict onConflict = OnConflict::Stop;
    /// Ends with COMMIT, rather than leave that to whoever runs it.
    bool commit = false;
    /// Takes all of each transaction of which the filter has a part.
    bool wholeTransactions = false;
    /// The copy that the script is to run on, in place of its source: DATABASE, PDB or DATABASE/PDB.
    std::string target = {};
    /// Tables that the caller vouches for, although the dictionary may not fit their redo, or marks them as Oracle's.
    /// TABLE or OWNER.TABLE.
    std::vector<std::string> confirmedTables = {};
    /// Also transactions of which a part may lie in redo that is missing.
    bool includeIncomplete = false;
    /// If there are any, the script sets only these columns, and has no INSERT or DELETE. Each is COLUMN, TABLE.COLUMN
    /// or OWNER.TABLE.COLUMN.
    std::vector<std::string> onlyColumns = {};
    /// Tables that the script writes under another name. Each is OLD=NEW, and both names can have an owner.
    std::vector<std::string> tableRemaps = {};
    /// A redo runs DDL, rather than show it as a comment. The script then holds the passwords that the DDL has.
    bool includeDdl = false;
    /// With includeDdl, it also runs a DROP or TRUNCATE of a table that it has created, or written rows to.
    bool includeDrops = false;
};

/// Whether a script can be trusted. Its header and the programs give the same verdict.
struct Verdict {
    enum class Kind : std::uint8_t {
        Exact,      ///< It does all that was asked, and nothing in the logs speaks against running it.
        Incomplete, ///< Each statement is right, but something is left out, or may lie in redo that is missing.
        Refused,    ///< Running it could destroy or falsify data. See ScriptRefused.
    };

    Kind kind = Kind::Refused;
    /// The gravest come first. An error refuses the script, a warning makes it incomplete, and a notice only informs.
    std::vector<Problem> reasons;
    /// Of an undo, the SCN up to which the logs were searched for conflicts.
    std::optional<std::uint64_t> checkedUntil;
};

/// Thrown in place of writing a script that is refused. what() has a line for each reason and each conflict.
class REDOSCOPE_EXPORT ScriptRefused : public Error {
public:
    ScriptRefused(const std::string& message, Verdict verdict)
        : Error(message), m_verdict(std::make_shared<const Verdict>(std::move(verdict))) {}

    const Verdict& verdict() const { return *m_verdict; }

private:
    /// It is shared, so that copying the exception cannot throw.
    std::shared_ptr<const Verdict> m_verdict;
};

struct ScriptReport {
    std::uint64_t statements = 0;
    std::uint64_t transactions = 0;
    /// Selected changes by users that the script does not reproduce. Its header says which, and why.
    std::uint64_t leftOut = 0;
    /// DDL statements that bear on the script, and that it neither runs nor reverses.
    std::uint64_t ddl = 0;
    /// Later transactions that changed the same rows.
    std::uint64_t conflicts = 0;
    /// What to know before running it, in English.
    std::vector<std::string> caveats;
    Verdict verdict = {};
    /// Tables whose changes are left out until they are among ScriptOptions::confirmedTables.
    std::vector<std::string> unconfirmedTables = {};
};

struct OpenOptions {
    /// Files or folders with names and types. Without any, those that lie among the logs are loaded.
    std::vector<std::string> dictionaries;
    /// Needed if the logs are of several databases.
    std::optional<std::uint32_t> databaseId;
    /// By default the newest incarnation.
    std::optional<std::uint32_t> resetlogsId;
    /// Reads and writes the index cache that the programs keep for this user.
    bool useCache = false;
    /// Oracle's names, such as "AL32UTF8" and "AL16UTF16", for where no dictionary states them. Neither is ever
    /// guessed.
    std::string characterSet = {};
    std::string nationalCharacterSet = {};
    /// The CON_ID of the dictionaries that name none. Logs of several containers can need it.
    std::optional<std::uint16_t> dictionaryContainer = {};
    /// Of an export and of dictionaries, such as "GB18030". Without one, a byte-order mark decides, or else they are
    /// UTF-8.
    std::string encoding = {};
    /// Of dictionaries alone; it goes before `encoding`.
    std::string dictionaryEncoding = {};
    /// Accepts an export's dates that lack something: the years are 1950 to 2049, the time midnight, and hours AM.
    bool assumeDates = false;
};

/// A set of logs, indexed. Copies share the index, and any number of threads may use it at once.
class REDOSCOPE_EXPORT Logs {
public:
    /// Takes logs, folders of logs, or an export of V$LOGMNR_CONTENTS. Throws Error if none can be read, or if
    /// a character set is unknown.
    explicit Logs(const std::vector<std::string>& paths, const OpenOptions& options = {});
    // No moves, so that there is no empty state.
    Logs(const Logs&) = default;
    Logs& operator=(const Logs&) = default;
    ~Logs() = default;

    /// Of logs and dictionaries. With any that is worse than a notice, results may lack something.
    std::vector<Problem> problems() const;

    /// These stop when `visit` returns false, and throw Error if the filter is malformed. Transactions come by their
    /// first record, and changes by SCN.
    void forEachTransaction(const Selection& selection, const std::function<bool(const Transaction&)>& visit) const;
    void forEachChange(const Selection& selection, const std::function<bool(const Change&)>& visit) const;

    /// Writes the whole file or, throwing Error, nothing. It never overwrites a log or a dictionary. Look at the
    /// report's verdict before you run the script.
    ScriptReport writeScript(const std::string& path, Direction direction, const ScriptOptions& options = {}) const;

private:
    struct State;
    std::shared_ptr<const State> m_state;
};

} // namespace redoscope::api
