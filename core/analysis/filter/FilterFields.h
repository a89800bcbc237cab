#pragma once

#include "core/base/Message.h"
#include "core/model/index/ChangeSource.h"

#include <array>
#include <span>

namespace redoscope {

class TestedChange;
struct FilterNode;
struct TableName;

/// As in SQL, a comparison with what is NULL or not logged is neither true nor false, and so is its negation.
enum class Truth : std::uint8_t { False, Unknown, True };

/// Decides which constants a field is compared with, and how they are written. The types from Text on take `like`.
enum class FieldType : std::uint8_t {
    Number,
    Scn,
    Time,
    Xid,
    Flag,   ///< True or false. The field alone is a condition too.
    Choice, ///< One of the words in FilterField::choices.
    Text,
    Identifier, ///< A name in the database, which may be written in double quotes.
    RowId,
    Opcode,
    Column, ///< A column's name follows the field, and the constant is of that column's type.
};

/// What a field's value depends on. FilterSieve keeps one answer for each session or table, and reads records last.
enum class FieldScope : std::uint8_t { Change, Log, Transaction, Session, Table, Record };

/// How a field's value is read. FilterFields.cpp has a function that makes one for each scope.
struct FieldValue {
    /// Compares the value of one change with the test's constant.
    Truth (*test)(const FilterNode&, TestedChange&) = nullptr;
    /// For a number in the index: a tight loop that keeps the changes for which the test has the wanted truth.
    void (*narrow)(const FilterNode&, Truth wanted, const Index&, std::vector<ChangeId>&) = nullptr;
    /// For a name of a session or of a table. Such names are also completed, and checked for typing errors.
    std::string (*ofSession)(const TransactionEntry&, const Index&, const Dictionary&) = nullptr;
    std::string TableName::* ofTable = nullptr;
};

/// A row of the table in FilterFields.cpp, which declares all that a condition can begin with.
struct FilterField {
    std::string_view name;
    FieldType type = FieldType::Number;
    FieldScope scope = FieldScope::Change;
    FieldValue value;
    /// What an export must have for it. Without Records the field is NULL, and without Scns a script refuses it.
    std::optional<Capability> needs = {};
    /// Its value has names from the dictionary.
    bool needsNames = false;
    /// Unless a comparison follows, the name is a word to search for.
    bool isAlsoWord = false;
    /// For a Choice: the word of each number from 0, and what an error says was expected.
    std::vector<std::string> (*choices)() = nullptr;
    std::optional<MessageId> expected = {};
    std::string_view alias = {};
    /// The columns of V$LOGMNR_CONTENTS that mean the same. Whoever writes one is told the field's name.
    std::array<std::string_view, 2> logMinerColumns = {};

    bool takesLike() const { return type >= FieldType::Text; }
    bool isName() const { return scope == FieldScope::Session || scope == FieldScope::Table; }
    /// Whether the logs or the dictionary can fail to tell its value.
    bool canBeMissing() const { return scope == FieldScope::Session || needsNames; }

    static std::span<const FilterField> all();
    /// Null if the word is no field. A word that begins with old. or new. is that field.
    static const FilterField* find(std::string_view word);

    /// The rows for which some code has a rule of its own.
    static const FilterField *const xid, *const container, *const user, *const owner, *const table, *const changed,
                                                                                                        *const oldValue;
};

} // namespace redoscope
