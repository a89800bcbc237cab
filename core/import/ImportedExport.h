#pragma once

#include "core/import/ImportedChanges.h"
#include "core/index/ImportedRows.h"

namespace redoscope {

class ImportedExport final : public ImportedRows {
public:
    explicit ImportedExport(ImportedChanges changes) : m_imported(std::move(changes)) {}

    bool isDameng() const override { return m_imported.dameng; }
    const CoarseTimes* coarseTimes() const override { return m_imported.coarseTimes; }
    void fill(Index& index, const std::function<void(const IndexProgress&)>& onProgress,
              const std::stop_token& stop) const override;
    bool read(NamedChange& change, const Dictionary& dictionary) const override;
    void addTables(Dictionary& dictionary) const override { m_imported.tables.addTo(dictionary); }

    bool hasScns() const { return m_imported.hasScns; }
    const ExportedBounds& boundsOf(TransactionId id) const { return m_imported.transactions[toNumber(id)].exported; }

private:
    ImportedChanges m_imported;
};

} // namespace redoscope
