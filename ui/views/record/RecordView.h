#pragma once

#include "core/base/Identifiers.h"
#include "ui/shared/document/Snapshot.h"

#include <QSplitter>

#include <memory>
#include <optional>

namespace redoscope {
struct FieldTree;
}

namespace redoscope::ui {

class FieldTreeView;
class FileSaver;
class HexView;
struct RecordStep;

/// The fields of a record, with its bytes or with those of its whole log. A field lights its bytes, and a byte selects
/// its field.
class RecordView : public QSplitter {
    Q_OBJECT

public:
    explicit RecordView(FileSaver& saver);

    HexView& hex() const { return *m_hex; }
    /// What the record was read with.
    const Snapshot& snapshot() const { return m_snapshot; }
    /// Null while there is none.
    const FieldTree* record() const;

    /// Unfolds, selects and scrolls to what the step is about.
    void showRecord(const Snapshot& snapshot, const std::shared_ptr<const FieldTree>& tree, const RecordStep& step);
    void setShowsWholeLog(bool whole);
    /// Empties the view, and releases the logs.
    void clear();

Q_SIGNALS:
    /// The user has chosen a byte of the log. It is at this offset in what is now record(), which can be a block.
    void picked(std::uint32_t offset);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Place {
        std::shared_ptr<const FieldTree> tree;
        std::uint32_t offset = 0;
    };

    /// It has no tree while the byte's page has not been read.
    Place placeOf(std::uint64_t byte) const;
    QString describe(std::uint64_t byte) const;
    void fillHex();
    void lightSelectedFields();
    void followChosenByte();

    FieldTreeView* m_fields;
    HexView* m_hex;
    Snapshot m_snapshot;
    bool m_wholeLog = false;
    /// The log whose pages the hex view has.
    std::optional<LogId> m_streamed;
    /// The byte that the user chose, until its page has been read.
    std::optional<std::uint64_t> m_chosenByte;
    /// Set while a chosen byte selects its field, so that the hex view does not scroll away.
    bool m_followingHex = false;
};

} // namespace redoscope::ui
