# The window's models and views, one folder for each view.

find_package(KF6SyntaxHighlighting QUIET)

add_library(redoscope_ui STATIC
    base/DisplayText.cpp
    base/IconButton.cpp
    base/JobSlot.cpp
    base/Label.cpp
    base/PlaceholderStack.cpp
    changes/ChangeListModel.cpp
    changes/ChangeSummaries.cpp
    changes/ChangeText.cpp
    dictionary/CellTableModel.cpp
    dictionary/ColumnDraft.cpp
    dictionary/ColumnDraftDelegate.cpp
    dictionary/ColumnDraftModel.cpp
    dictionary/CompactTableView.cpp
    dictionary/DefinitionText.cpp
    dictionary/DictionaryActions.cpp
    dictionary/DictionaryBrowser.cpp
    dictionary/DictionaryContents.cpp
    dictionary/DictionarySaving.cpp
    dictionary/NamingDialog.cpp
    dictionary/NamingPreview.cpp
    dictionary/TableDetails.cpp
    document/DictionaryState.cpp
    document/Document.cpp
    document/Listing.cpp
    document/ListingScan.cpp
    document/OpenRequest.cpp
    document/RowSet.cpp
    document/ViewState.cpp
    export/ExportDialog.cpp
    export/ExportForm.cpp
    export/ScriptExport.cpp
    filter/FilterBar.cpp
    hex/HexLayout.cpp
    hex/HexView.cpp
    lists/ListPane.cpp
    lists/RowListModel.cpp
    lists/RowListView.cpp
    lists/RowPainter.cpp
    problems/ProblemListModel.cpp
    problems/ProblemsPane.cpp
    record/ColorLegend.cpp
    record/FieldTreeModel.cpp
    record/RecordPane.cpp
    record/RecordSteps.cpp
    record/RecordView.cpp
    row/RowGridModel.cpp
    sql/DetailPane.cpp
    sql/SqlBox.cpp
    start/RecentList.cpp
    start/StartCard.cpp
    start/StartPage.cpp
    theme/FlatStyle.cpp
    theme/Icons.cpp
    theme/Theme.cpp
    timeline/LogBarsItem.cpp
    timeline/TimeTicks.cpp
    timeline/TimelineLayout.cpp
    timeline/TimelineText.cpp
    timeline/TimelineView.cpp
    transactions/TransactionOutline.cpp
    transactions/TransactionText.cpp
    transactions/TransactionTreeModel.cpp
    window/Actions.cpp
    window/Banner.cpp
    window/Dock.cpp
    window/DocumentBanner.cpp
    window/MainWindow.cpp
    window/Menus.cpp
    window/StatusBar.cpp
    window/Workspace.cpp)
set_target_properties(redoscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(redoscope_ui PUBLIC redoscope_core Qt6::Widgets PRIVATE redoscope_writer Qt6::Charts Qt6::Svg)
target_compile_definitions(redoscope_ui PUBLIC QT_NO_KEYWORDS)

if(KF6SyntaxHighlighting_FOUND)
    target_sources(redoscope_ui PRIVATE sql/KdeSqlHighlighter.cpp)
    target_link_libraries(redoscope_ui PRIVATE KF6::SyntaxHighlighting)
else()
    target_sources(redoscope_ui PRIVATE sql/PlainSqlHighlighter.cpp)
endif()

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(redoscope_ui icons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${icons})
