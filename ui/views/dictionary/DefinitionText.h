#pragma once

#include "core/dictionary/Dictionary.h"

#include <QCoreApplication>

namespace redoscope::ui {

/// How definitions and their sources are put into words.
class DefinitionText {
    Q_DECLARE_TR_FUNCTIONS(DefinitionText)

public:
    /// OBJ# 73012, as the lists call an object without a name.
    static QString unnamed(ObjectId object);
    static QString identity(std::optional<ContainerId> container, ObjectId object);
    /// The kind of a source, and the name of its file.
    static QString source(const DictionarySource& source);
    /// Several lines: paths, database and SCN.
    static QString sourceDetails(const DictionarySource& source);
    static QString scnRange(Scn from, Scn until);
    /// What became of a table between two versions.
    static QString difference(const TableDefinition& before, const TableDefinition& after);
    /// The keys that the column is a part of, and what else is special about it.
    static QString notes(const ColumnDefinition& column, const TableDefinition& table);
    /// One line for each key and trigger.
    static QStringList constraints(const TableDefinition& table);
};

} // namespace redoscope::ui
