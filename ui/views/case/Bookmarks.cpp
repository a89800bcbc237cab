#include "ui/views/case/Bookmarks.h"

#include "core/model/changes/Names.h"
#include "core/model/index/ChangeTable.h"
#include "ui/shared/base/DisplayText.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

// A case file stores the English of these, and labelOf() translates them.
Message recordLabel(const std::string& rba) {
    return msg("Record at {0}", rba);
}

Message transactionLabel(Xid xid, const QString& user) {
    return user.isEmpty() ? msg("Transaction {0}", toString(xid))
                          : msg("Transaction {0} by {1}", toString(xid), user.toStdString());
}

Bookmark atRecord(Bookmark::Kind kind, RecordPosition position, const Index& index) {
    const LogFile& log = index.catalogue().log(position.log);
    return {.kind = kind,
            .label = fromUtf8(recordLabel(toString(log.rba(position))).english()),
            .scn = log.header.firstScn,
            .time = log.header.firstTime,
            .log = CaseLog::of(log),
            .block = position.block,
            .offset = position.offset};
}

Bookmark ofChange(ChangeId id, const Index& index, const Dictionary& dictionary) {
    const ChangeTable& changes = index.changes();
    const ChangeEntry entry = changes[id];
    Bookmark mark = atRecord(Bookmark::Kind::Change, entry.position, index);
    mark.scn = entry.scn;
    mark.time = entry.time;
    while (mark.ordinal < toNumber(id) &&
           changes[ChangeId{toNumber(id) - mark.ordinal - 1}].position == entry.position) {
        ++mark.ordinal;
    }
    mark.label = fromUtf8(toString(entry.operation));
    if (entry.object != ObjectId{}) {
        mark.label += ' ' + oneLine(tableName(entry, tableOf(entry, dictionary)).display());
    }
    return mark;
}

Bookmark ofTransaction(TransactionId id, const Index& index, const Dictionary& dictionary) {
    const TransactionEntry entry = index.transactions()[id];
    return {.kind = Bookmark::Kind::Transaction,
            .label = fromUtf8(transactionLabel(entry.xid, oneLine(userOf(entry, index, dictionary))).english()),
            .scn = entry.lastScn,
            .time = entry.lastTime,
            .log = {.databaseId = index.catalogue().databases().front().id},
            .container = entry.container,
            .xid = entry.xid};
}

/// A RESETLOGS can use an XID again, so the SCN has to fit too. Other logs can show more or less of the transaction.
Place findTransaction(const Bookmark& mark, const Index& index) {
    Place best;
    if (index.catalogue().databases().front().id != mark.log.databaseId) {
        return best;
    }
    for (std::uint32_t number = 0; number < index.transactions().size(); ++number) {
        const TransactionEntry entry = index.transactions()[TransactionId{number}];
        if (entry.xid == mark.xid && entry.container == mark.container &&
            (best == Place{} || entry.firstScn <= mark.scn)) {
            best = TransactionId{number};
        }
    }
    return best;
}

} // namespace

std::optional<Bookmark> bookmarkOf(const Focus& focus, const Index& index, const Dictionary& dictionary) {
    if (const auto* change = std::get_if<ChangeId>(&focus)) {
        return ofChange(*change, index, dictionary);
    }
    if (const auto* transaction = std::get_if<TransactionId>(&focus)) {
        return ofTransaction(*transaction, index, dictionary);
    }
    if (const auto* rollback = std::get_if<RollbackId>(&focus)) {
        return ofTransaction(rollback->transaction, index, dictionary);
    }
    const auto* record = std::get_if<RecordPosition>(&focus);
    return record != nullptr ? std::optional(atRecord(Bookmark::Kind::Record, *record, index)) : std::nullopt;
}

QString labelOf(const Bookmark& bookmark) {
    // The RBA and the user are stored nowhere but at the end of the label.
    const Message label = bookmark.kind == Bookmark::Kind::Record
                              ? recordLabel(bookmark.label.section(' ', 2).toStdString())
                              : transactionLabel(bookmark.xid, bookmark.label.section(' ', 3));
    return fromUtf8(label.english()) == bookmark.label ? translated(label) : bookmark.label;
}

bool isSamePlace(Bookmark left, const Bookmark& right) {
    left.label = right.label;
    left.note = right.note;
    return left == right;
}

Place placeOf(const Bookmark& bookmark, const Index& index) {
    if (bookmark.kind == Bookmark::Kind::Transaction) {
        return findTransaction(bookmark, index);
    }
    const Catalogue& catalogue = index.catalogue();
    const auto log = std::ranges::find_if(catalogue.logs(), [&](const LogFile& candidate) {
        return catalogue.role(candidate.id) == LogRole::Read && CaseLog::of(candidate) == bookmark.log;
    });
    if (log == catalogue.logs().end()) {
        return {};
    }
    const RecordPosition position{log->id, bookmark.block, bookmark.offset};
    if (bookmark.kind == Bookmark::Kind::Record) {
        return position;
    }
    const ChangeTable& changes = index.changes();
    const RowRange rows = changesAt(changes, bookmark.scn);
    std::uint32_t passed = 0;
    for (std::uint32_t row = rows.first; row < rows.first + rows.count; ++row) {
        if (changes[ChangeId{row}].position != position) {
            continue;
        }
        if (passed == bookmark.ordinal) {
            return ChangeId{row};
        }
        ++passed;
    }
    return {};
}

} // namespace redoscope::ui
