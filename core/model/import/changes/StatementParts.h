#pragma once

#include "core/model/import/changes/ImportedChanges.h"
#include "core/model/import/rows/ViewRows.h"

#include <span>

namespace redoscope {

// LogMiner spreads a statement with LOBs over several rows. All but the last have a placeholder for their ROW_ID, and
// the last can be an INTERNAL row, which many exports leave out.

/// Which kinds of rows an export has kept.
struct ExportShape {
    bool dameng = false;
    bool hasXids = false;
    bool hasRollbackColumn = false;
    /// It has INTERNAL rows of no table, so its query has kept those that end a statement too.
    bool keepsInternalRows = false;
    /// It has no LOB, INTERNAL or START row, so its query may have kept only the rows of plain statements.
    bool mayLackLobRows = false;

    static ExportShape of(const ViewRows& view);
};

/// The calls of DBMS_LOB that follow one locator, each listed as a change until it is folded.
struct LobRun {
    Statement locator;
    std::vector<LobCall> calls;
    std::vector<ChangeId> changes;
    /// A row of its own selected the locator. Otherwise nothing shows where one call of the user's ends.
    bool isDelimited = false;

    /// Whether it writes from the start and trims, as LogMiner shows an UPDATE.
    bool replacesValue() const;
};

enum class PartId : std::uint32_t { None = 0xFFFFFFFF };

struct StatementPart {
    enum class Kind : std::uint8_t {
        /// An INSERT, UPDATE or DELETE.
        Row,
        LobCalls,
        /// A row that we keep as text, such as one about an XML document.
        Opaque,
    };
    /// Whether it is of the same statement as the part below it.
    enum class Link : std::uint8_t { Separate, Unknown, Likely, Same };

    /// The part's change; for a run of LOB calls, the first of them.
    ChangeId change = ChangeId::None;
    Kind kind = Kind::Row;
    Link link = Link::Separate;
    /// No row has ended its statement yet.
    bool isOpen = false;
    bool hasPlaceholder = false;
    /// Not even the object is in its ROW_ID, as it is in that of an index-organized row. More rows have to follow.
    bool awaitsMore = false;
    /// Nothing ended the statement of the part below it.
    bool followsOpen = false;
    /// Its conditions fit the row of the part below it.
    bool fitsBelow = false;
    /// The newest part that was not rolled back when this one came.
    PartId below = PartId::None;
    /// Which of its transaction's rollbacks took it back, from 1.
    std::uint32_t undoneBy = 0;
    /// The change that it is listed as, once all is folded.
    ChangeId listedAs = ChangeId::None;
    std::unique_ptr<LobRun> run;

    std::span<const ChangeId> changes() const { return run ? std::span(run->changes) : std::span(&change, 1); }
};

/// Whether it is the empty LOB that a later part may fill. Without a dictionary, that is HEXTORAW('').
bool awaitsContent(const Literal* value);

/// Whether it is a column that is no LOB, since the statement has its old value.
bool setsPlainColumn(const Statement& statement, const Term& value);

/// A row that is kept as text has only the names that the export has columns for.
bool mayBeOfOneRow(const ImportedChange& left, const ImportedChange& right, const ImportedTables& tables);

/// The part's statement, or nothing if it is not understood. A run gives an UPDATE of its LOB to an unknown value.
std::optional<Statement> statementOf(const StatementPart& part, const ImportedChanges& changes);

/// Sets `link` and `fitsBelow`. `continues` is true for a kind of row that never begins a statement. Returns false if
/// the part may as well fill the row of the one below as change another.
bool linkParts(StatementPart& part, const StatementPart& below, bool continues, const ImportedChanges& changes,
               ExportShape shape);

} // namespace redoscope
