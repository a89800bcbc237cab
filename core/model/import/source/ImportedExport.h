#pragma once

#include "core/model/import/changes/ImportedChanges.h"
#include "core/model/index/ChangeSource.h"

namespace redoscope {

class ImportedExport final : public ChangeSource {
public:
    ImportedExport(Catalogue placeholders, ImportedChanges changes)
        : ChangeSource(std::move(placeholders), Flags<Capability>().set(Capability::Scns, changes.hasScns)),
          m_imported(std::move(changes)) {}

    Vendor vendor() const override { return m_imported.dameng ? Vendor::Dameng : Vendor::Oracle; }
    const CoarseTimes* coarseTimes() const override { return m_imported.coarseTimes; }
    void fill(Index& index, const std::function<void(const IndexProgress&)>& onProgress,
              const std::stop_token& stop) const override;
    bool read(NamedChange& change, const Dictionary& dictionary) const override;
    void addTables(Dictionary& dictionary) const override { m_imported.tables.addTo(dictionary); }
    StatedBounds boundsOf(TransactionId id) const override { return m_imported.transactions[toNumber(id)].exported; }

private:
    ImportedChanges m_imported;
};

} // namespace redoscope
