#pragma once

namespace redoscope::ui {

class ChangeSummaries;
class CommandRegistry;
class Document;
class FileSaver;
class Listing;
class ViewState;

/// All that the panes of one window share, and so all that they know of each other.
struct Context {
    Document& document;
    ViewState& state;
    Listing& listing;
    ChangeSummaries& summaries;
    CommandRegistry& commands;
    FileSaver& saver;
};

} // namespace redoscope::ui
