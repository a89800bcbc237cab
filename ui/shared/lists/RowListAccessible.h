#pragma once

class QItemSelectionModel;

namespace redoscope::ui {

class RowListView;

/// Shows the list to screen readers as a table, and tells them when its rows or its current row change. Any cell can be
/// asked for by row and column, but only those on screen are its children: readers walk all children.
void makeAccessible(RowListView& view, const QItemSelectionModel& selection);

} // namespace redoscope::ui
