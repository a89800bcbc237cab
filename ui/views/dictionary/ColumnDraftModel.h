#pragma once

#include "ui/views/dictionary/ColumnDraft.h"

namespace redoscope::ui {

/// The columns of a table as the user is typing them, beside the values that the logs have for them.
class ColumnDraftModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { NumberField, NameField, TypeField, ConfirmedField, KeyField, ValuesField, FieldCount };

    ColumnDraftModel(std::shared_ptr<const Dictionary> dictionary, ContainerId container, QObject* parent = nullptr);

    /// Columns that only the sample has are added as guesses.
    void start(const TableDefinition& table, std::shared_ptr<const ObjectSample> sample);
    void confirmAll();
    void addColumn();
    /// A column that is in the logs cannot be removed.
    bool canRemoveLast() const;
    void removeLast();

    /// Replaces the columns and the primary key. What is not valid stays unnamed or in hex.
    void applyTo(TableDefinition& table) const;
    int guessCount() const;
    int unnamedCount() const;
    /// The first thing that has to be put right; empty if there is none.
    QString error() const;
    /// The first type that values in the logs contradict; empty if there is none.
    QString warning() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void checkNames();
    void announceEdit();

    std::shared_ptr<const Dictionary> m_dictionary;
    ContainerId m_container;
    std::shared_ptr<const ObjectSample> m_sample;
    std::vector<ColumnDraft> m_drafts;
};

} // namespace redoscope::ui
