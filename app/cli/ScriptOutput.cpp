#include "app/cli/ScriptOutput.h"

#include "core/base/io/ZstdOutput.h"
#include "core/output/script/ScriptFiles.h"

#include <fmt/core.h>

#include <filesystem>
#include <limits>

namespace redoscope::cli {
namespace {

using ScriptPaths = std::vector<std::string>;

std::optional<std::uint64_t> parseCount(std::string_view text) {
    const auto count = parseInteger<std::uint64_t>(text);
    return count && *count > 0 ? count : std::nullopt;
}

std::optional<SqlFlavor> parseFlavor(std::string_view text) {
    if (equalsIgnoringCase(text, "oracle")) {
        return SqlFlavor::Oracle;
    }
    return equalsIgnoringCase(text, "dameng") ? std::optional(SqlFlavor::Dameng) : std::nullopt;
}

std::optional<std::string> parseTarget(const std::string& given) {
    const auto names = split(trim(given), '/');
    const bool isSound = names.size() <= 2 && std::ranges::none_of(names, &std::string_view::empty);
    return isSound && !names.empty() ? std::optional<std::string>(trim(given)) : std::nullopt;
}

/// Takes 4096, 500K, 100M or 2G.
std::optional<std::uint64_t> parseSize(const std::string& given) {
    const std::string text = toUpper(given);
    const auto unit = text.empty() ? std::string_view::npos : std::string_view("KMG").find(text.back());
    const std::size_t shift = unit == std::string_view::npos ? 0 : 10 * (unit + 1);
    const auto count = parseCount(std::string_view(text).substr(0, text.size() - (shift > 0 ? 1 : 0)));
    return count && *count <= std::numeric_limits<std::uint64_t>::max() >> shift ? std::optional(*count << shift)
                                                                                 : std::nullopt;
}

Result<ScriptPaths> printScript(Job& job, const PreparedScript& script, bool compressed) {
    const auto packer = compressed ? zstdOutput(job.output(), "standard output") : nullptr;
    const auto written = script.write(0, packer != nullptr ? *packer : job.output());
    // Job::finish() reports what goes wrong with the stream itself.
    if (const auto packed = written && packer != nullptr ? packer->finish() : written;
        !packed && !job.output().failed()) {
        return tl::unexpected(packed.error());
    }
    return ScriptPaths{};
}

} // namespace

void ScriptOutput::declare(Options& options, ScriptOptions& script) {
    options.choice<ScriptDialect>("--dialect", "By default sqlplus, which stops at the first surprise",
                                  {{"sqlplus", ScriptDialect::SqlPlus}, {"plain", ScriptDialect::Plain}},
                                  script.dialect);
    options.parsed("--flavor", "oracle|dameng", "The database that is to run it; by default the source's", parseFlavor,
                   [&script](SqlFlavor flavor) { script.flavor = flavor; });
    options.parsed("--target", "DATABASE|PDB|DATABASE/PDB", "The copy that is to run it, in place of the source",
                   parseTarget, [&script](std::string target) { script.target = std::move(target); });
    options.flag("--commit", "End with COMMIT", script.commit);
    options.parsed("--commit-every", "N", "Commit after every N statements, and at the end", parseCount,
                   [&script](std::uint64_t count) { script.commitEvery = count; });
    options.flag("--ascii", "Escape all text that is not ASCII, also in the plain dialect", script.asciiOnly);
    options.parsed("--split-size", "SIZE", "Begin a new file after so many bytes, such as 100M", parseSize,
                   [&script](std::uint64_t bytes) { script.split.bytes = bytes; });
    options.flag("--zstd", "Compress, as an output name that ends in .zst does too", m_compressed);
    options.output("Write here, and not to stdout");
}

void ScriptOutput::check(const Arguments& arguments, const ScriptOptions& script) {
    const std::string& file = arguments.outputFile;
    if (hasSuffixAmong(file, ".xlsx .xls .xlsm .xlsb .ods")) {
        throw UsageError(printable(file) +
                         ": a script is SQL, but this name asks for a workbook; 'changes' and 'rows' write those");
    }
    if (hasSuffixAmong(file, ".zst .gz .bz2 .xz .zip") && !file.ends_with(".zst")) {
        throw UsageError(printable(file) + ": a script is compressed only with zstd; end the name in .zst");
    }
    if (script.split.isWanted() && arguments.outputFile.empty()) {
        throw UsageError("a split script needs -o, from which its files take their names");
    }
}

std::optional<std::string> ScriptOutput::findFault(Job& job) const {
    const std::string& path = job.arguments().outputFile;
    if (path.empty()) {
        return m_compressed && job.output().isTerminal() ? std::optional("zstd is not for a terminal; give -o")
                                                         : std::nullopt;
    }
    // Opening a pipe only to close it would end its reader.
    std::error_code ignored;
    const auto allowed = std::filesystem::is_other(path, ignored)
                             ? Result<void>()
                             : job.createOutputFile().map([](const auto& /*draft*/) {});
    return allowed ? std::nullopt : std::optional(allowed.error().message());
}

tl::expected<std::string, std::string> ScriptOutput::deliver(Job& job, const PreparedScript& script) const {
    const ScriptTarget target{
        job.arguments().outputFile, m_compressed, [&](const std::string& path) { return job.session().mayWrite(path); },
        [&](std::uint64_t done, std::uint64_t total) { job.showProgress("saving", done, total); }};
    const auto paths =
        target.path.empty() ? printScript(job, script, m_compressed) : saveScript(script, target, job.stopToken());
    job.showProgress("", 0, 0);
    if (!paths || (paths->empty() && !target.path.empty())) {
        return tl::unexpected(paths ? "interrupted; no script was written" : paths.error().message());
    }
    std::string place;
    if (!paths->empty()) {
        place = paths->size() == 1 ? " to " + paths->front()
                                   : fmt::format(" to {} files, from {}", paths->size(), paths->front());
    }
    return place + "; read its header before you run it";
}

} // namespace redoscope::cli
