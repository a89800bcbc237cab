#pragma once

#include "core/base/Bytes.h"
#include "core/base/Problem.h"

namespace redoscope {
namespace problems {

inline constexpr ProblemKind textModeCopy{
    "text_mode", Severity::Warning,
    msg("its line ends were converted, as by FTP in text (ASCII) mode; copy the log again in binary mode")};
inline constexpr ProblemKind ruinedByTextMode{textModeCopy.code, Severity::Error, textModeCopy.text};

} // namespace problems

/// Whether these are the first bytes of a log in which each LF has become CR LF, or each CR LF has become LF.
bool wasCopiedAsText(Bytes start);

/// Whether these first bytes of a compressed file have a CR before each LF, or no CR at all, which is not by chance.
bool hasLineEndsOfText(Bytes packed);

} // namespace redoscope
