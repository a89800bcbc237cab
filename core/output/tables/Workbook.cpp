#include "core/output/tables/Workbook.h"

#include "core/base/Text.h"
#include "core/base/io/ArchiveReader.h"
#include "core/base/io/FileSystem.h"
#include "core/base/io/IoProblems.h"
#include "core/base/io/ScratchCopy.h"
#include "core/base/os/Paths.h"
#include "core/base/os/Process.h"
#include "core/output/tables/DisplayWidth.h"

#include <fmt/core.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <utility>

namespace redoscope {
namespace {

constexpr std::size_t widestWorkbookColumn = 60;
constexpr std::size_t workbookChunk = std::size_t{1} << 18;

template <typename Value>
Value valueOrMessageError(Result<Value> result) {
    return result ? std::move(*result) : throw MessageError(result.error().toMessage());
}

/// Without an errno, the cause is a guess: a full disk is what makes writes fail unseen.
[[noreturn]] void throwScratchFailure(int error) {
    const Message cause = os::describe({error != 0 ? error : ENOSPC, std::generic_category()});
    throw MessageError(Problem{&problems::unwritable,
                               "a temporary file in " + os::temporaryFolder(),
                               {msg("{0}; TMPDIR can name another folder", cause)}}
                           .toMessage());
}

void requireNoLxwError(lxw_error error) {
    if (error == LXW_ERROR_MEMORY_MALLOC_FAILED) {
        throw std::bad_alloc();
    }
    if (error != LXW_NO_ERROR) {
        throw MessageError(msg("the workbook cannot be made: {0}", lxw_strerror(error)));
    }
}

template <typename Handle>
Handle* requireLxwHandle(Handle* handle) {
    return handle != nullptr ? handle : throw std::bad_alloc();
}

/// Whether the XML file at which the reader stands is closed, and has so many bytes between the tags of its rows.
bool isWholePart(ArchiveReader& zip, std::optional<std::uint64_t> rowBytes) {
    constexpr std::string_view rowsBegin = "<sheetData>", rowsEnd = "</sheetData>";
    // All that comes before and after the rows is shorter than this, even with the widths of 16,384 columns.
    constexpr std::size_t kept = std::size_t{2} << 20;
    ByteBuffer chunk(workbookChunk);
    std::string head;
    std::string tail;
    std::uint64_t size = 0;
    for (auto count = zip.read(chunk); count != std::size_t{0}; count = zip.read(chunk)) {
        if (!count) {
            return false;
        }
        const std::string_view text = asText(chunk).substr(0, *count);
        head += size < kept ? text : std::string_view();
        tail.erase(0, tail.size() - std::min(tail.size(), workbookChunk)).append(text);
        size += *count;
    }
    const std::size_t root = head.find('<', 1) + 1;
    const std::string closing = "</" + head.substr(root, head.find_first_of(" >", root) - root) + '>';
    if (!trim(tail).ends_with(closing)) {
        return false;
    }
    const std::size_t begin = head.find(rowsBegin);
    const std::size_t end = tail.rfind(rowsEnd);
    return rowBytes.value_or(0) == 0 || (begin != std::string::npos && end != std::string::npos &&
                                         size - tail.size() + end == begin + rowsBegin.size() + *rowBytes);
}

/// libxlsxwriter does not check its writes to temporary files. On a full disk it packs what is left of them, with rows
/// missing, and reports success. So the workbook is read back.
bool isWholeWorkbook(const std::shared_ptr<const ByteSource>& file, std::map<std::string, std::uint64_t> rowBytes) {
    ArchiveReader zip(file, Packing::Zip);
    auto entry = zip.next();
    for (; entry && entry->has_value(); entry = zip.next()) {
        const auto sheet = rowBytes.extract((*entry)->name);
        if (!isWholePart(zip, sheet ? std::optional(sheet.mapped()) : std::nullopt)) {
            return false;
        }
    }
    return entry && rowBytes.empty();
}

} // namespace

Workbook::Workbook() : m_file(valueOrMessageError(ScratchFile::createNamed())) {
    std::string folder = os::temporaryFolder();
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();
    m_handle = requireLxwHandle(workbook_new_opt(m_file->path().c_str(), &options));
}

Workbook::~Workbook() {
    if (m_handle == nullptr) {
        return;
    }
    for (const Sheet& sheet : m_sheets) { // libxlsxwriter closes these only when it packs them.
        std::fclose(std::exchange(sheet.handle->optimize_tmpfile, nullptr));
        sheet.handle->file = nullptr;
    }
    lxw_workbook_free(m_handle);
}

lxw_format* Workbook::formatFor(const std::string& numberFormat) {
    lxw_format*& format = m_formats[numberFormat];
    if (format == nullptr) {
        format = requireLxwHandle(workbook_add_format(m_handle));
        format_set_num_format(format, numberFormat.c_str());
    }
    return format;
}

std::size_t Workbook::addSheet(const std::string& name, const std::vector<WorkbookCell>& header) {
    if (header.size() > mostColumns) {
        throw MessageError(msg("a workbook has room for {0} columns, and the table has {1}; save it as CSV",
                               mostColumns, header.size()));
    }
    if (m_sheets.empty()) {
        m_textFormat = formatFor("@"); // With it, a text stays text even when its cell is edited.
        m_headerFormat = requireLxwHandle(workbook_add_format(m_handle));
        format_set_bold(m_headerFormat);
    }
    errno = 0;
    lxw_worksheet* handle = workbook_add_worksheet(m_handle, name.c_str());
    if (handle == nullptr) {
        throwScratchFailure(errno);
    }
    m_sheets.push_back({.handle = handle, .widths = std::vector<std::size_t>(header.size())});
    if (!header.empty()) {
        worksheet_freeze_panes(handle, 1, 0);
        addRow(m_sheets.size() - 1, header);
    }
    return m_sheets.size() - 1;
}

void Workbook::addRow(std::size_t sheet, const std::vector<WorkbookCell>& cells) {
    const os::Utf8Locale withDecimalPoint; // libxlsxwriter prints numbers by the locale, which the window sets.
    Sheet& target = m_sheets[sheet];
    // The library keeps no empty row, so without a cell that has a format, the last rows could be lost.
    requireNoLxwError(worksheet_write_blank(target.handle, target.rows, 0, m_textFormat));
    if (std::ferror(target.handle->optimize_tmpfile) != 0) { // That call has written the row before.
        throwScratchFailure(errno);
    }
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::size_t width = writeCell(target, static_cast<std::uint16_t>(column), cells[column]);
        target.widths.at(column) = std::max(target.widths.at(column), width);
    }
    ++target.rows;
}

std::size_t Workbook::writeCell(const Sheet& sheet, std::uint16_t column, const WorkbookCell& cell) {
    if (const auto* text = std::get_if<std::string>(&cell)) {
        constexpr std::size_t filterButton = 3;
        const bool isTitle = sheet.rows == 0;
        requireNoLxwError(worksheet_write_string(sheet.handle, sheet.rows, column, text->c_str(),
                                                 isTitle ? m_headerFormat : m_textFormat));
        const std::size_t width = displayWidth(std::string_view(*text).substr(0, 2 * widestWorkbookColumn));
        return std::min(width + (isTitle ? filterButton : 0), widestWorkbookColumn);
    }
    if (const auto* number = std::get_if<CellNumber>(&cell)) {
        requireNoLxwError(
            worksheet_write_number(sheet.handle, sheet.rows, column, number->value, formatFor(number->format)));
        // A number that does not fit its column is shown as ###.
        const double wholeDigits = std::log10(std::clamp(std::abs(number->value), 1.0, 1e15));
        return number->format.size() + static_cast<std::size_t>(wholeDigits) + 1;
    }
    if (const auto* time = std::get_if<DateTime>(&cell)) {
        const std::string format = time->nanosecond == 0 ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd hh:mm:ss.000";
        lxw_datetime moment{time->year, time->month,  time->day,
                            time->hour, time->minute, time->second + time->nanosecond / 1e9};
        requireNoLxwError(worksheet_write_datetime(sheet.handle, sheet.rows, column, &moment, formatFor(format)));
        return format.size();
    }
    if (const auto* truth = std::get_if<bool>(&cell)) {
        requireNoLxwError(worksheet_write_boolean(sheet.handle, sheet.rows, column, *truth ? 1 : 0, nullptr));
        return std::string_view("FALSE").size();
    }
    return 0;
}

std::uint64_t Workbook::endSheet(const Sheet& sheet) {
    if (sheet.rows == 0) {
        return 0;
    }
    lxw_col_t column = 0;
    for (const std::size_t width : sheet.widths) {
        requireNoLxwError(worksheet_set_column(sheet.handle, column, column, static_cast<double>(width + 1), nullptr));
        ++column;
    }
    requireNoLxwError(worksheet_autofilter(sheet.handle, 0, 0, sheet.rows - 1, static_cast<lxw_col_t>(column - 1)));
    lxw_worksheet_write_single_row(sheet.handle);
    std::FILE* rows = sheet.handle->optimize_tmpfile;
    if (std::fflush(rows) != 0 || std::ferror(rows) != 0) {
        throwScratchFailure(errno);
    }
    return os::FileView(rows).size().value_or(0);
}

void Workbook::writeTo(Output& output) {
    const os::Utf8Locale withDecimalPoint;
    std::map<std::string, std::uint64_t> rowBytes;
    std::uint64_t total = 0;
    for (std::size_t place = 0; place < m_sheets.size(); ++place) {
        total += rowBytes[fmt::format("xl/worksheets/sheet{}.xml", place + 1)] = endSheet(m_sheets[place]);
    }
    // Not every reader takes ZIP64, so it is used only near the 4 GiB that need it.
    m_handle->options.use_zip64 = total > 4'000'000'000 ? LXW_TRUE : LXW_FALSE;
    errno = 0;
    const lxw_error closed = workbook_close(std::exchange(m_handle, nullptr));
    const int cause = errno == EFBIG || errno == EDQUOT || errno == EMFILE ? errno : 0;
    if (closed == LXW_ERROR_MEMORY_MALLOC_FAILED) {
        throw std::bad_alloc();
    }
    if (closed != LXW_NO_ERROR || !isWholeWorkbook(valueOrMessageError(openFile(m_file->path())), rowBytes)) {
        throwScratchFailure(cause);
    }
    std::remove(m_file->path().c_str()); // Already now, since a pipe that is closed early ends the program.
    if (const Result<void> copied = copyScratchFile(*m_file, output); !copied) {
        throw MessageError(copied.error().toMessage());
    }
}

} // namespace redoscope
