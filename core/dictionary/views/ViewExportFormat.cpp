#include "core/dictionary/views/ViewExportFormat.h"

#include "core/base/Text.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/FilePairs.h"
#include "core/dictionary/views/SheetCatalog.h"
#include "core/dictionary/views/ViewForms.h"

#include <algorithm>

namespace redoscope {
namespace {

using Content = ViewHeader::Content;

std::optional<ViewHeader> headerOf(const std::string& path) {
    return viewHeaderIn(readTextStart(path).value_or(""));
}

std::optional<Half> halfOf(const std::string& path) {
    const auto header = headerOf(path);
    if (!header || header->content() == Content::Joined) {
        return std::nullopt;
    }
    return header->content() == Content::Objects ? Half::Tables : Half::Columns;
}

/// A file's name without that of its view.
std::string stemOf(std::string_view fileName) {
    std::string stem(fileName);
    for (const std::string_view word : {"OBJECTS", "TAB_COLUMNS", "TAB_COLS", "COLUMNS", "COLS"}) {
        if (const auto at = stem.rfind(word); at != std::string::npos) {
            return stem.erase(at, word.size());
        }
    }
    return stem;
}

/// Such as prod_objects.csv and prod_tab_cols.csv.
bool namedAlike(std::string_view objects, std::string_view columns) {
    return stemOf(objects) == stemOf(columns);
}

Problem lacking(const std::string& path, const ViewHeader& header, const std::vector<std::string>& names) {
    return {&problems::missingHeaders, path, {header.viewName(), join(names, ", ")}};
}

/// Reads the one or two files of a dictionary. An export of the CDB_ views gives a source for each container.
class ExportReader {
public:
    ExportReader(FilePair files, const std::string& encoding)
        : m_files(std::move(files)), m_encoding(savedEncoding(encoding)) {}

    void load(LoaderResult& result) && {
        auto problem = read(m_files.tables);
        if (!problem && m_files.columns != m_files.tables) {
            problem = read(m_files.columns);
        }
        if (problem) {
            result.problems.push_back(std::move(*problem));
            return;
        }
        std::vector<DictionarySource> sources;
        for (auto& [container, catalog] : m_catalogs) {
            DictionarySource source{
                .file = m_files.tables, .kind = msg("CSV of DBA_OBJECTS and DBA_TAB_COLS"), .origin = {container}};
            std::move(catalog).define(source, m_files.columns, m_warnings);
            if (std::ranges::count(m_warnings, &problems::noStoredOrder, &Problem::kind) > 0) {
                source.kind = kindWithoutStoredOrder;
            }
            if (!source.tables.empty()) {
                sources.push_back(std::move(source));
            }
        }
        result.problems.insert(result.problems.end(), m_warnings.begin(), m_warnings.end());
        if (sources.empty()) {
            result.problems.push_back({&problems::dictionaryEmpty, m_files.tables});
        }
        std::ranges::move(sources, std::back_inserter(result.sources));
    }

private:
    std::optional<Problem> read(const std::string& path) {
        const auto content = readTextFile(path, m_encoding).and_then([&](std::string text) {
            return viewExportAsCsv(std::move(text), path);
        });
        if (!content) {
            return content.error();
        }
        CsvReader text(*content);
        const auto header = findViewHeader(text);
        if (!header) {
            return Problem{&problems::notDictionary, path};
        }
        if (auto problem = checkHeader(path, *header)) {
            return problem;
        }
        ViewSheet sheet(path, text, *header);
        while (sheet.nextRow()) {
            const auto container = sheet.number<std::uint16_t>(ViewField::ConId);
            SheetCatalog& catalog = m_catalogs[container ? std::optional(ContainerId{*container}) : std::nullopt];
            if (header->content() != Content::Columns) {
                catalog.addObject(sheet);
            }
            // An outer join has rows for objects without columns.
            if (header->content() == Content::Columns || !sheet.text(ViewField::ColumnName).empty()) {
                catalog.addColumn(sheet);
            }
        }
        if (sheet.warning()) {
            m_warnings.push_back(*sheet.warning());
        }
        return sheet.problem();
    }

    std::optional<Problem> checkHeader(const std::string& path, const ViewHeader& header) {
        if (const auto missing = header.missingNames(); !missing.empty()) {
            return lacking(path, header, missing);
        }
        if (header.content() == Content::Objects) {
            m_objectsHeader = header;
            return std::nullopt;
        }
        // What only one of the two files has cannot tie a table to its columns.
        for (const ViewField field : {ViewField::ConId, ViewField::Owner}) {
            if (m_objectsHeader && m_objectsHeader->has(field) != header.has(field)) {
                const std::vector<std::string> names{std::string(headerName(field))};
                return header.has(field) ? lacking(m_files.tables, *m_objectsHeader, names)
                                         : lacking(path, header, names);
            }
        }
        if (!header.has(ViewField::SegmentColumnId)) {
            m_warnings.push_back({&problems::noStoredOrder, path});
        }
        return std::nullopt;
    }

    FilePair m_files;
    TextEncoding m_encoding;
    std::optional<ViewHeader> m_objectsHeader;
    std::map<std::optional<ContainerId>, SheetCatalog> m_catalogs;
    Problems m_warnings;
};

/// With columns missing, it may well be some other report that has an OWNER.
bool reportIfUnfit(const std::string& path, LoaderResult& result) {
    const auto header = headerOf(path);
    const auto missing = header ? header->missingNames() : std::vector<std::string>();
    if (!missing.empty()) {
        result.nearMisses.push_back(lacking(path, *header, missing));
    }
    return !missing.empty();
}

} // namespace

bool isViewExport(std::string_view start) {
    return viewHeaderIn(start).has_value();
}

void loadViewExports(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result) {
    for (const FoundFile& file : files) {
        if (!halfOf(file.path) && !reportIfUnfit(file.path, result)) {
            ExportReader({file.path, file.path}, encoding).load(result);
        }
    }
    for (const FilePair& pair : pairFiles(files, {halfOf, namedAlike})) {
        const std::string& given = pair.tables.empty() ? pair.columns : pair.tables;
        if (!pair.tables.empty() && !pair.columns.empty()) {
            ExportReader(pair, encoding).load(result);
        } else if (!reportIfUnfit(given, result)) {
            result.problems.push_back(
                {pair.tables.empty() ? &problems::noObjectsExport : &problems::noColumnsExport, given});
        }
    }
}

} // namespace redoscope
