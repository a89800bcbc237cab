#include "ui/views/case/CaseState.h"

#include "core/base/io/OutputFile.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/views/case/CaseCapture.h"
#include "ui/views/case/CaseFile.h"

#include <QFileInfo>

#include <algorithm>

namespace redoscope::ui {

CaseState::CaseState(const Context& context) : m_context(context) {
    connect(&context.document, &Document::logsReplaced, this, &CaseState::takeNewLogs, Qt::QueuedConnection);
    connect(&context.document, &Document::openFailed, this, [this] { m_opening.reset(); });
    connect(&m_job, &JobSlot::failed, this, &CaseState::openFailed);
}

void CaseState::open(const QString& path, const QString& folder) {
    m_keepsFindings = false;
    m_job.start([this, file = QFileInfo(path).absoluteFilePath(), folder](const Job& job) {
        const auto opening = readCaseFile(file).and_then([&](const Case& content) {
            return decodeTypedNames(content.typedNames).map([&](const TypedNames& names) {
                return Opening{file, content, findInputs(content.inputs, file, folder, job.stopToken()), names};
            });
        });
        job.post([this, opening] {
            if (opening) {
                adopt(*opening);
            } else {
                Q_EMIT openFailed(problemText(opening.error()));
            }
        });
    });
}

void CaseState::locate(const QString& folder) {
    open(m_incomplete, folder);
    m_keepsFindings = m_incomplete == m_path;
}

void CaseState::adopt(Opening opening) {
    const OpenRequest request = requestFor(opening.content, opening.inputs.found);
    const bool opens = request.sample || !request.paths.empty();
    QStringList missing;
    for (const CaseInput& input : opening.inputs.missing) {
        missing << input.path;
    }
    m_incomplete = opening.path;
    Q_EMIT inputsMissing(missing, opens);
    if (opens) {
        m_opening = std::move(opening);
        m_context.document.open(request);
    }
}

std::set<CaseLog> CaseState::openLogs() const {
    std::set<CaseLog> logs;
    if (m_context.document.hasLogs()) {
        for (const LogFile& log : m_context.document.snapshot().index->catalogue().logs()) {
            logs.insert(CaseLog::of(log));
        }
    }
    return logs;
}

void CaseState::takeNewLogs() {
    const std::set<CaseLog> before = std::exchange(m_logs, openLogs());
    const auto opening = std::exchange(m_opening, std::nullopt);
    if (opening && m_context.document.hasLogs()) {
        m_path = opening->path;
        m_missing = opening->inputs.missing;
        m_saved = opening->content.findings;
        m_findings = m_keepsFindings ? m_findings : m_saved;
        DictionaryState& dictionary = m_context.document.dictionaryState();
        for (const auto& [key, table] : opening->names) {
            dictionary.setTypedName(key, table);
        }
        dictionary.noteSaved({m_context.document.snapshot().index,
                              std::make_shared<Dictionary>(withTypedNames(
                                  {}, opening->names, m_context.document.snapshot().index->catalogue()))});
        if (const auto fault = restoreView(m_context, opening->content)) {
            Q_EMIT filterRefused(translated(fault->message));
        }
        Q_EMIT filed(m_path);
    } else if (std::ranges::none_of(m_logs, [&](const CaseLog& log) { return before.contains(log); })) {
        // Other logs are another case, which must not be saved over this one. What is not saved yet is kept.
        m_findings = isModified() ? m_findings : Findings{};
        m_saved = {};
        m_path.clear();
        m_missing.clear();
    }
    Q_EMIT findingsChanged();
    Q_EMIT statusChanged();
}

void CaseState::save(const QString& path) {
    Case content = captureCase(m_context, path);
    content.findings = m_findings;
    for (const CaseInput& input : m_missing) {
        if (input.kind != CaseInput::Kind::Log || !m_logs.contains(input.identity)) {
            content.inputs.push_back(input);
        }
    }
    const Snapshot snapshot = m_context.document.snapshot();
    disconnect(m_saving);
    m_saving = connect(&m_context.saver, &FileSaver::saved, this,
                       [this, path, snapshot, findings = m_findings](const QString& saved) {
                           if (saved == path) {
                               m_path = path;
                               m_saved = findings;
                               m_context.document.dictionaryState().noteSaved(snapshot);
                               Q_EMIT filed(path);
                               Q_EMIT statusChanged();
                               disconnect(m_saving);
                           }
                       });
    m_context.saver.save(path, [content, snapshot](Output& output, const Job&) {
        Case whole = content;
        whole.typedNames = encodeTypedNames(*snapshot.dictionary, snapshot.index->catalogue());
        output.write(encodeCaseFile(whole).toStdString());
    });
}

void CaseState::setFindings(Findings findings) {
    if (findings != m_findings) {
        m_findings = std::move(findings);
        Q_EMIT findingsChanged();
        Q_EMIT statusChanged();
    }
}

} // namespace redoscope::ui
