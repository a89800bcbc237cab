#pragma once

#include "core/dictionary/catalog/ViewColumns.h"
#include "core/dictionary/views/ViewSheet.h"

namespace redoscope {

/// Gathers the saved rows of DBA_OBJECTS and DBA_TAB_COLS of one container. What is wrong with a row goes to its sheet.
class SheetCatalog {
public:
    void addObject(ViewSheet& row);
    void addColumn(ViewSheet& row);

    /// Fills a source whose file is that of the objects.
    void define(DictionarySource& source, const std::string& columnsFile, Problems& problems) &&;

private:
    void findIndexOrganizedStorage();
    void checkStoredOrder(const std::string& columnsFile, Problems& problems);

    struct ListedObject {
        /// Its place in m_views.objects.
        std::size_t place = 0;
        std::uint32_t line = 0;
    };

    CatalogViews m_views;
    ViewColumnAdder m_columns;
    std::unordered_map<ObjectId, ListedObject> m_objects;
    /// The line of each table.
    ByName<std::uint32_t> m_tableLines;
    /// The line of each column in m_views.tables.
    ByName<std::vector<std::uint32_t>> m_columnLines;
    bool m_storedOrderKnown = true;
};

} // namespace redoscope
