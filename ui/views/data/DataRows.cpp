#include "ui/views/data/DataRows.h"

#include "core/analysis/filter/Inquiry.h"
#include "core/base/os/Parallel.h"
#include "ui/shared/base/DisplayText.h"

#include <QCoreApplication>

namespace redoscope::ui {

DataColumn DataColumn::about(Role role) {
    switch (role) {
    case Role::RowId:
        return {role, {}, {DataType::RowId}};
    case Role::Time:
        return {role, {}, {DataType::Date}};
    case Role::Scn:
        return {role, {}, {DataType::Number}};
    default:
        return {role, {}, {DataType::Varchar2}};
    }
}

QString DataColumn::title() const {
    switch (role) {
    case Role::Wholeness:
        return QCoreApplication::translate("DataColumn", "Row");
    case Role::RowId:
        return QCoreApplication::translate("DataColumn", "ROWID");
    case Role::Time:
        return QCoreApplication::translate("DataColumn", "Time");
    case Role::Operation:
        return QCoreApplication::translate("DataColumn", "Operation");
    case Role::Status:
        return QCoreApplication::translate("DataColumn", "Status");
    case Role::Scn:
        return QCoreApplication::translate("DataColumn", "SCN");
    case Role::Xid:
        return QCoreApplication::translate("DataColumn", "XID");
    case Role::Value:
        break;
    }
    return isDropped ? QCoreApplication::translate("DataColumn", "%1 (dropped)").arg(oneLine(name)) : oneLine(name);
}

DataCell DataCell::about(std::string text, const Focus& source) {
    const Cell::State state = text.empty() ? Cell::State::NotLogged : Cell::State::Value;
    return {.cell = {state, {std::move(text)}}, .source = source};
}

void DataRows::visit(const std::function<void(unsigned, std::uint32_t, DataRow&)>& visit,
                     const std::stop_token& stop) const {
    constexpr std::size_t batchSize = 512;
    std::vector<std::unique_ptr<Reader>> readers(workerCount());
    forEachBatch(
        size(), batchSize, [&] { return !stop.stop_requested(); },
        [&](unsigned worker, std::size_t first, std::size_t end) {
            if (readers[worker] == nullptr) {
                readers[worker] = reader();
            }
            DataRow row;
            for (auto place = static_cast<std::uint32_t>(first); place < end; ++place) {
                readers[worker]->read(place, row);
                visit(worker, place, row);
            }
        });
}

} // namespace redoscope::ui
