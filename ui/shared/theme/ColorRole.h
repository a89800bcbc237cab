#pragma once

namespace redoscope::ui {

/// What a colour means. Views name a role, and the theme gives its light or dark value.
enum class ColorRole {
    Window,
    Base,
    AlternateBase,
    Button,
    Border,
    Text,
    Muted,
    Accent,
    OnAccent,
    Selection,

    Good,
    Warning,
    Error,

    Insert,
    Update,
    Delete,
    Ddl,

    OldValue,
    NewValue,
    Supplemental,
    Header,
    BlockHeader,
    /// The vectors of a record take these in turn.
    OddVector,
    EvenVector,

    SqlKeyword,
    SqlName,
    SqlString,
    SqlNumber,
};

} // namespace redoscope::ui
