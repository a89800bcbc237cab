#include "ui/views/case/CaseCapture.h"

#include "core/analysis/filter/FilterText.h"
#include "core/base/io/OutputFile.h"
#include "core/dictionary/native/DictionaryFile.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <set>

namespace redoscope::ui {

Case captureCase(const Context& context, const QString& caseFile) {
    const OpenRequest& request = context.document.request();
    const ChangeSource& source = context.document.snapshot().index->source();
    const Catalogue& catalogue = source.catalogue();
    const Criteria& criteria = context.state.criteria();
    Case content{.sample = request.sample,
                 .choice = request.history,
                 .importing = request.importing,
                 .dictionaryChoices = request.dictionaryChoices,
                 .filter = fromUtf8(criteria.filterText()),
                 .range = criteria.range,
                 .systemChanges = criteria.systemChanges,
                 .netEffect = criteria.netEffect,
                 .data = context.state.dataPlace()};
    if (const auto* change = std::get_if<ChangeId>(&content.data.point)) {
        const Index& index = *context.document.snapshot().index;
        const TransactionEntry transaction = index.transactions()[index.changes().transaction(*change)];
        const Scn effective =
            transaction.outcome == Outcome::Committed ? transaction.lastScn : index.changes().scn(*change);
        content.data.point = Scn{toNumber(effective) - 1};
    }
    if (criteria.log) {
        content.onlyLog = CaseLog::of(catalogue.log(*criteria.log));
    }

    const QDir home = QFileInfo(caseFile).absoluteDir();
    std::set<std::string> listed;
    const auto add = [&](CaseInput::Kind kind, const std::string& file, const CaseLog& identity) {
        if (listed.insert(file).second) {
            const QString path = QDir::cleanPath(QFileInfo(displayPath(file)).absoluteFilePath());
            const QString relative = home.relativeFilePath(path);
            content.inputs.push_back({kind, path, relative.isEmpty() ? "." : relative, identity});
        }
    };
    for (const LogFile& log : catalogue.logs()) {
        if (!request.sample) {
            add(source.has(Capability::LogHeaders) ? CaseInput::Kind::Log : CaseInput::Kind::Export, log.name(),
                CaseLog::of(log));
        }
    }
    for (const std::string& dictionary : context.document.session().dictionaryPaths()) {
        add(CaseInput::Kind::Dictionary, dictionary, {});
    }
    if (request.sample) { // Its own dictionary comes with it.
        const QString cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
        std::erase_if(content.inputs,
                      [&](const CaseInput& input) { return input.path.startsWith(cache + "/sample/"); });
    }
    return content;
}

QByteArray encodeTypedNames(const Dictionary& dictionary, const Catalogue& catalogue) {
    const TypedNames names = typedNamesIn(dictionary);
    StringOutput text;
    if (!names.empty()) {
        writeDictionaryFile(withTypedNames({}, names, catalogue), text);
    }
    return QByteArray::fromStdString(text.text());
}

Result<TypedNames> decodeTypedNames(const QByteArray& text) {
    if (text.isEmpty()) {
        return {};
    }
    const QTemporaryDir folder;
    const std::string path = nativePath(folder.filePath("typed-in names"));
    const auto written = createFile(path).and_then([&](const std::unique_ptr<Output>& file) {
        file->write(text.toStdString());
        return file->finish();
    });
    return written.and_then([&]() -> Result<TypedNames> {
        const LoadedDictionary loaded = loadDictionary({path});
        if (affectsResult(loaded.problems)) {
            return tl::unexpected(loaded.problems.front());
        }
        return typedNamesIn(loaded.dictionary);
    });
}

OpenRequest requestFor(const Case& content, const std::vector<CaseInput>& found) {
    OpenRequest request{.history = content.choice,
                        .sample = content.sample,
                        .importing = content.importing,
                        .dictionaryChoices = content.dictionaryChoices};
    for (const CaseInput& input : found) {
        (input.kind == CaseInput::Kind::Dictionary ? request.dictionaries : request.paths)
            .push_back(nativePath(input.path));
    }
    return request;
}

std::optional<FilterError> restoreView(const Context& context, const Case& content) {
    Criteria criteria{.range = content.range, .systemChanges = content.systemChanges, .netEffect = content.netEffect};
    auto fault = criteria.setStoredFilter(content.filter.toStdString());
    const ChangeSource& source = context.document.snapshot().index->source();
    const Catalogue& catalogue = source.catalogue();
    for (const LogFile& log : catalogue.logs()) {
        if (catalogue.role(log.id) == LogRole::Read && CaseLog::of(log) == content.onlyLog) {
            criteria.log = log.id;
        }
    }
    if (content.onlyLog && !criteria.log && !fault) { // The other logs must not be listed in place of a missing one.
        const std::string place = "thread = " + std::to_string(content.onlyLog->thread) +
                                  " and sequence = " + std::to_string(content.onlyLog->sequence);
        fault = criteria.setStoredFilter(bothConditions(criteria.filter.text(), place));
    }
    context.state.setCriteria(criteria);
    context.state.setDataPlace(content.data);
    return fault;
}

} // namespace redoscope::ui
