#include "ui/views/dictionary/ColumnDraft.h"

#include "core/base/Text.h"
#include "core/model/changes/NamedChange.h"
#include "core/types/TypeNames.h"
#include "ui/shared/base/DisplayText.h"

namespace redoscope::ui {
namespace {

QString textOf(const ColumnType& type) {
    return type.dataType == DataType::Unknown ? QString() : fromUtf8(typeName(type));
}

const ColumnSample* sampleOf(ColumnNumber number, const ObjectSample& sample) {
    static const ColumnSample neverSeen;
    return number > 0 && number <= sample.columns.size() ? &sample.columns[number - 1] : &neverSeen;
}

} // namespace

ColumnDraft::ColumnDraft(ColumnDefinition column, const ObjectSample& sample, bool key)
    : m_original(std::move(column)), m_sample(sampleOf(m_original.number, sample)),
      m_nameText(m_original.name == placeholderName(m_original.number) ? QString()
                                                                       : fromUtf8(asTyped(m_original.name))),
      m_typeText(textOf(m_original.type)), m_type(m_original.type), m_misfits(m_sample->misfits(m_original.type)),
      m_key(key) {}

void ColumnDraft::setTypeText(const QString& text, const Dictionary& dictionary, ContainerId container) {
    m_typeText = text;
    if (text.trimmed().compare(textOf(m_original.type), Qt::CaseInsensitive) == 0) {
        m_type = m_original.type; // The type can hold more than its name tells.
    } else {
        m_type = text.trimmed().isEmpty() ? ColumnType{} : parseTypedType(text.toStdString(), dictionary, container);
    }
    m_misfits = m_type ? m_sample->misfits(*m_type) : 0;
}

bool ColumnDraft::isGuess() const {
    return m_original.guessed && (!m_type || textOf(*m_type) == textOf(m_original.type));
}

void ColumnDraft::setGuess(bool guess) {
    m_original.guessed = guess;
    if (guess && m_type) {
        m_original.type = *m_type;
    }
}

ColumnDefinition ColumnDraft::definition() const {
    ColumnDefinition column = m_original;
    column.name = parseTypedName(m_nameText.toStdString()).value_or(placeholderName(number()));
    column.type = m_type.value_or(ColumnType{});
    column.guessed = isGuess();
    if (m_typeText.trimmed().compare(textOf(m_original.type), Qt::CaseInsensitive) != 0) {
        const DeclaredLength declared = parseDeclaredLength(m_typeText.toStdString());
        column.countsCharacters = declared.countsCharacters;
        column.characters = declared.characters;
    }
    return column;
}

QString ColumnDraft::nameError() const {
    if (const auto name = parseTypedName(m_nameText.toStdString()); hasName() && !name) {
        return describe(name.error());
    }
    return m_nameTaken ? tr("Another column has this name.") : QString();
}

QString ColumnDraft::typeError() const {
    return m_type ? QString() : tr("%1 is not a type that Redoscope knows.").arg(oneLine(m_typeText.toStdString()));
}

QString ColumnDraft::typeWarning() const {
    if (m_misfits == 0) {
        return {};
    }
    return tr("%1 does not fit %2 of %3 values from the logs, which will be shown in hex.")
        .arg(textOf(*m_type), countText(m_misfits), countText(m_sample->examples.size()));
}

CellTableModel::Cell ColumnDraft::nameCell() const {
    if (const QString error = nameError(); !error.isEmpty()) {
        return {.text = oneLine(m_nameText.toStdString()), .color = ColorRole::Error, .toolTip = error};
    }
    if (!hasName()) {
        return {tr("no name yet"), ColorRole::Muted, true, tr("Shown as %1.").arg(oneLine(definition().name))};
    }
    return {oneLine(definition().name)};
}

CellTableModel::Cell ColumnDraft::typeCell() const {
    if (!m_type) {
        return {.text = oneLine(m_typeText.toStdString()), .color = ColorRole::Error, .toolTip = typeError()};
    }
    if (m_type->dataType == DataType::Unknown) {
        return {tr("unknown"), ColorRole::Muted, true, tr("Without a type, values are shown in hex.")};
    }
    if (m_misfits > 0) {
        return {textOf(*m_type), ColorRole::Error, isGuess(), typeWarning()};
    }
    if (isGuess()) {
        return {tr("%1?").arg(textOf(*m_type)), ColorRole::Warning, true, tr("Guessed from the values in the logs.")};
    }
    return {textOf(*m_type)};
}

CellTableModel::Cell ColumnDraft::valuesCell() const {
    constexpr qsizetype mostShown = 8;
    constexpr std::size_t longestShown = 40;
    QStringList values;
    for (const ByteBuffer& stored : m_sample->examples) {
        const Value value = decodeValue(stored, m_type.value_or(ColumnType{}));
        const QString text = oneLine(abbreviated(value.text, longestShown));
        if (value.fault == ValueFault::LobNotLogged) {
            values << tr("(stored outside the row)");
        } else {
            values << (value.decoded() ? text : "0x" + text);
        }
        if (values.size() == mostShown) {
            break;
        }
    }
    if (values.isEmpty()) {
        return {tr("no values seen"), ColorRole::Muted, true};
    }
    return {.text = values.join(QStringLiteral("  ·  ")), .toolTip = values.join(u'\n')};
}

QString ColumnDraft::describe(NameFault fault) {
    switch (fault) {
    case NameFault::Empty:
        return tr("A name is needed.");
    case NameFault::TooLong:
        return tr("A name has at most 128 bytes.");
    case NameFault::ForbiddenCharacter:
        break;
    }
    return tr("A name has no double quote or control character in it, and a full stop only if it is in double quotes.");
}

} // namespace redoscope::ui
