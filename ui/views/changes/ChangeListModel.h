#pragma once

#include "ui/shared/document/Context.h"
#include "ui/shared/lists/ListFormat.h"
#include "ui/shared/lists/RowListModel.h"

namespace redoscope::ui {

/// The changes that pass the filter, in SCN order.
class ChangeListModel : public RowListModel {
    Q_OBJECT

public:
    enum Column {
        ScnColumn,
        TimeColumn,
        XidColumn,
        OperationColumn,
        TableColumn,
        StatusColumn,
        UserColumn,
        ContainerColumn,
        RowIdColumn,
        RedoColumn,
        ValuesColumn,
    };

    explicit ChangeListModel(const Context& context);

    StyledText cell(int row, int column) const override;
    QString details(int row) const override;
    Focus focusAt(int row) const override { return changeAt(row); }
    std::optional<int> reveal(const Focus& focus) override;
    void addPicks(int firstRow, int lastRow, Picks& picks) const override;

    QString specimen(int column) const override;
    std::vector<std::string> conditions(int row, int column) const override;
    std::optional<ChangeId> linkAt(int row) const override;
    std::function<void(RowPrinter&, const Job&)> rowWriter() const override;

private:
    ChangeId changeAt(int row) const;

    Context m_context;
    ListFormat m_format;
};

} // namespace redoscope::ui
