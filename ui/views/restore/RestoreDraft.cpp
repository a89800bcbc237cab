#include "ui/views/restore/RestoreDraft.h"

#include "core/base/io/IoProblems.h"
#include "core/output/script/ScriptFiles.h"
#include "core/session/Session.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/review/ScriptPreview.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace redoscope::ui {
namespace {

RestoreOptions withProgress(RestoreOptions options, const RestoreDraft::Progress& onProgress) {
    options.script.onProgress = onProgress;
    return options;
}

std::string startsOf(const std::vector<std::string>& paths) {
    std::string text;
    for (const std::string& path : paths) {
        if (QFile file(displayPath(path)); file.open(QIODevice::ReadOnly)) {
            text += text.empty() ? "" : "\n";
            text += file.read(static_cast<qint64>(longestPreview / paths.size())).toStdString();
        }
    }
    return text;
}

} // namespace

Result<RestoreDraft> RestoreDraft::make(const PastRows& rows, const RestoreOptions& options, bool isForLoader,
                                        const Progress& onProgress, const std::stop_token& stop) {
    if (!isForLoader) {
        return prepareRestore(rows, withProgress(options, onProgress), stop).map([&](const RestoreScript& made) {
            return RestoreDraft{options, false, made.report, made.script, previewOf(made.script)};
        });
    }
    const QTemporaryDir trial;
    if (!trial.isValid()) {
        return failure(problems::unwritable, nativePath(QDir::tempPath()), {trial.errorString().toStdString()});
    }
    const LoaderTarget target{nativePath(trial.path())};
    return writeLoaderFiles(rows, withProgress(options, onProgress), target, stop).map([&](const LoaderFiles& made) {
        return RestoreDraft{options, true, made.report, {}, startsOf(made.toRun)};
    });
}

Result<RestoreDraft::Saved> RestoreDraft::save(const PastRows& rows, const std::string& path, const Session& session,
                                               const Progress& onProgress, const std::stop_token& stop) const {
    const auto mayWrite = [&](const std::string& file) { return session.mayWrite(file); };
    if (!isForLoader) {
        return saveScript(script, {.path = path, .mayWrite = mayWrite, .onProgress = onProgress}, stop)
            .map([this](const std::vector<std::string>& files) { return Saved{report, files}; });
    }
    return writeLoaderFiles(rows, withProgress(options, onProgress), {path, mayWrite}, stop)
        .map([](const LoaderFiles& written) { return Saved{written.report, written.toRun}; });
}

} // namespace redoscope::ui
