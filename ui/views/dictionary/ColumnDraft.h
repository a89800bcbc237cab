#pragma once

#include "core/analysis/filter/ObjectSample.h"
#include "core/analysis/filter/TypedNames.h"
#include "ui/shared/base/CellTableModel.h"

#include <QCoreApplication>

namespace redoscope::ui {

/// One column as the user has typed it so far, and what is wrong with that.
class ColumnDraft {
    Q_DECLARE_TR_FUNCTIONS(ColumnDraft)

public:
    /// The sample has to outlive the draft.
    ColumnDraft(ColumnDefinition column, const ObjectSample& sample, bool key);

    ColumnNumber number() const { return m_original.number; }
    const QString& nameText() const { return m_nameText; }
    void setNameText(const QString& text) { m_nameText = text; }
    bool hasName() const { return !m_nameText.trimmed().isEmpty(); }
    void setNameTaken(bool taken) { m_nameTaken = taken; }

    const QString& typeText() const { return m_typeText; }
    void setTypeText(const QString& text, const Dictionary& dictionary, ContainerId container);
    /// Typing another type ends a guess, as confirming it does.
    bool isGuess() const;
    void setGuess(bool guess);

    bool isKey() const { return m_key; }
    void setKey(bool key) { m_key = key; }

    /// A name that is not valid is left out, and a type that is not valid is unknown.
    ColumnDefinition definition() const;
    /// Each is a sentence, or empty.
    QString nameError() const;
    QString typeError() const;
    QString typeWarning() const;

    CellTableModel::Cell nameCell() const;
    CellTableModel::Cell typeCell() const;
    CellTableModel::Cell valuesCell() const;

    static QString describe(NameFault fault);

private:
    /// The column as it was at the start, or when it was last marked as a guess.
    ColumnDefinition m_original;
    const ColumnSample* m_sample;
    QString m_nameText;
    QString m_typeText;
    /// Nothing while the text is no type.
    std::optional<ColumnType> m_type;
    std::size_t m_misfits = 0;
    bool m_nameTaken = false;
    bool m_key;
};

} // namespace redoscope::ui
