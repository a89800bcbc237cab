#pragma once

#include "core/model/import/ImportOptions.h"
#include "core/model/import/ImportProblems.h"
#include "core/model/import/rows/ExportedContainers.h"
#include "core/model/import/rows/XidReader.h"
#include "core/model/import/text/ExportFields.h"
#include "core/model/index/Sessions.h"
#include "core/types/DateText.h"

#include <map>

namespace redoscope {

enum class RowKind : std::uint8_t {
    Internal,
    Start,
    Commit,
    Rollback,
    /// INSERT, UPDATE, DELETE or SELECT FOR UPDATE.
    Statement,
    Ddl,
    Lob,
    /// MISSING_SCN or CORRUPTED_BLOCKS.
    Gap,
    /// Changes no row, such as Dameng's SEQ MODIFY.
    Harmless,
    /// A change to a temporary table, for which LogMiner has only a comment.
    Temporary,
    Unsupported,
};

/// For a START_SCN or COMMIT_SCN that the export has, but not to the last digit.
inline constexpr Scn inexactScn{1};

/// Whether a ROW_ID names no block, as Oracle's LogMiner writes it until it knows where the row is stored.
inline bool isPlaceholder(const RowId& rowId) {
    return rowId.address.block == Dba{};
}

/// A row of V$LOGMNR_CONTENTS, with the pieces of its statements joined.
struct ViewRow {
    /// Why a script must not rely on it.
    enum class Doubt : std::uint8_t {
        None,
        /// The pieces into which CSF cut its statement do not fit together.
        Pieces,
        /// Its order among the changes to the same row is not known.
        Order,
        /// Its order among the parts of statements with LOBs is not known, so its whole transaction is in doubt.
        OrderOfParts,
    };

    std::uint32_t line = 0;
    RowKind kind = RowKind::Unsupported;
    /// In Oracle, written by a rollback; in Dameng, taken back by one.
    bool rollback = false;
    bool inexact = false;
    /// CSF: its statements go on in another row.
    bool continued = false;
    /// It was joined from several rows with CSF.
    bool joined = false;
    /// A row that could not be read came just before it.
    bool followsLostRow = false;
    Doubt doubt = Doubt::None;
    /// Whether INFO says INTERNAL DDL; nothing if it says neither that nor USER DDL.
    std::optional<bool> internalDdl;
    Scn scn{};
    std::optional<RedoTime> time;
    std::optional<Scn> startScn;
    std::optional<Scn> commitScn;
    std::optional<RedoTime> startTime;
    std::optional<RedoTime> commitTime;
    /// Nothing for XID 0, which is no transaction.
    std::optional<Xid> xid;
    /// PXID, where it names another transaction.
    Xid parent;
    /// Until all rows are collected, the number that ContainerCollector::add() gave.
    ContainerId container{};
    ObjectId object{};
    std::uint16_t thread = 1;
    /// Parts that the export lacks are 0.
    Rba rba;
    /// SSN, which orders the rows of one redo record.
    std::uint32_t placeInRecord = 0;
    SessionId session = SessionId::None;
    std::string operation;
    std::string owner;
    std::string table;
    std::string rowId;
    std::string redo;
    std::string undo;
};

/// The rows of an export, in SCN order, each with an SCN and a time.
struct ViewRows {
    std::vector<ViewRow> rows;
    std::vector<OracleSession> sessions;
    ExportedContainers containers;
    /// How its times were written.
    DateOrderVote times;
    bool dameng = false;
    /// Whether the export has exact SCNs. If not, row numbers take their place.
    bool hasScns = false;
    /// The columns that the export has. Of XID and ROLLBACK, any spelling counts.
    std::bitset<exportFieldCount> present;

    bool has(ExportField field) const { return present[static_cast<std::size_t>(field)]; }
};

/// Reads the columns of each row that a file gives it.
class RowCollector {
public:
    RowCollector(const ImportOptions& options, ImportLog& log) : m_options(options), m_log(log) {}

    void take(const ExportRow& fields);
    Result<ViewRows> finish();

private:
    /// A time whose meaning depends on the other rows.
    struct OpenTime {
        std::size_t row = 0;
        std::optional<RedoTime> ViewRow::* member = nullptr;
        DateText text;
        std::string spelling;
    };

    void add(const ExportRow& fields);
    void readScns(const ExportRow& fields, ViewRow& row);
    void readTime(const std::string& text, std::optional<RedoTime> ViewRow::* member);
    SessionId sessionOf(const ExportRow& fields);
    std::optional<DateOrder> orderOfTimes() const;
    bool isDameng() const;
    void numberContainers();

    const ImportOptions& m_options;
    ImportLog& m_log;
    ViewRows m_view;
    std::map<OracleSession, SessionId> m_sessionIds;
    ContainerCollector m_containers;
    DateOrderVote m_dates;
    std::vector<OpenTime> m_openTimes;
    XidReader m_xids;
    std::uint32_t m_lostRows = 0;
    bool m_roundedScns = false;
    bool m_timesInUtc = false;
};

/// Reports a problem if these dates leave the order of day, month and year open.
Result<void> checkDateOrder(const DateOrderVote& dates, std::optional<DateOrder> preferred, ImportLog& log);

/// For an export whose line ends were all CR LF, and are now LF. A break inside a string was either. Unless the
/// statements or `given` tell which, those that have one are marked as not known.
void settleLineBreaks(ViewRows& view, std::optional<LineBreak> given, ImportLog& log);

} // namespace redoscope
