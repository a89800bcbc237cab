#include "ui/shared/hex/HexFinder.h"

#include "core/analysis/inspect/ByteSearch.h"
#include "core/analysis/inspect/StoredForms.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/hex/HexText.h"
#include "ui/shared/hex/HexView.h"

#include <utility>

namespace redoscope::ui {

struct HexFinder::Request {
    Kind kind;
    std::string typed;
    bool backward;
    CharacterSetId characterSet;
    std::shared_ptr<const ByteSource> source;
    std::uint32_t blockSize;
    /// Going forward a match can begin here; going backward it begins before.
    std::uint64_t from;

    std::optional<ByteBuffer> pattern() const {
        switch (kind) {
        case Kind::Bytes:
            return fromHex(typed.starts_with("0x") ? typed.substr(2) : typed);
        case Kind::Number:
            return storedNumber(typed);
        default:
            return storedText(typed, kind == Kind::WideText ? CharacterSetId::Al16Utf16 : characterSet);
        }
    }

    QString whyNoPattern() const {
        switch (kind) {
        case Kind::Bytes:
            return tr("Type pairs of hex digits");
        case Kind::Number:
            return tr("Not a value of a NUMBER");
        default:
            return tr("Not in the database's character set");
        }
    }
};

HexFinder::HexFinder(HexView& view) : m_view(view) {
    connect(&view, &HexView::bytesReplaced, this, [this] {
        m_job.cancel();
        end({}, false);
    });
    connect(&m_job, &JobSlot::failed, this, [this](const QString& cause) { end(cause, true); });
}

void HexFinder::find(Kind kind, const QString& typed, bool backward) {
    const ByteRange marked = m_view.selection();
    const Request request{.kind = kind,
                          .typed = typed.toStdString(),
                          .backward = backward,
                          .characterSet = m_view.characterSet(),
                          .source = m_view.pages().source(),
                          .blockSize = m_view.blockSize(),
                          .from = marked.offset + (marked.length > 0 && !backward ? 1 : 0)};
    m_running = true;
    Q_EMIT reported(tr("Searching…"), false);
    m_job.start([this, request](const Job& job) { search(request, job); });
}

void HexFinder::cancel() {
    if (m_running) {
        m_job.cancel();
        end(tr("Stopped"), false);
    }
}

void HexFinder::end(const QString& news, bool isFault) {
    m_running = false;
    Q_EMIT reported(news, isFault);
}

void HexFinder::search(const Request& request, const Job& job) {
    const auto fail = [&](const QString& cause) { job.post([this, cause] { end(cause, true); }); };
    const auto pattern = request.pattern();
    if (!pattern || pattern->empty()) {
        return fail(request.whyNoPattern());
    }
    const std::uint64_t size = request.source->size();
    const ByteRange before{0, request.from};
    const ByteRange after{request.from, size - request.from};
    std::uint64_t searched = 0;
    std::uint64_t percent = 0;
    const auto showProgress = [&](std::uint64_t done) {
        if (const std::uint64_t now = (searched + done) * 100 / size; std::exchange(percent, now) != now) {
            job.post([this, now] { Q_EMIT reported(tr("Searching… %1%").arg(now), false); });
        }
    };
    for (const bool wrapped : {false, true}) {
        const ByteRange part = request.backward != wrapped ? before : after;
        const auto found =
            findBytes(*request.source, {*pattern, part.offset, part.end(), request.backward, request.blockSize},
                      job.stopToken(), showProgress);
        if (!found) {
            return fail(problemText(found.error()));
        }
        if (*found) {
            const QString again = request.backward ? tr("At %1, from the end") : tr("At %1, from the start");
            job.post([this, match = **found, news = wrapped ? again : tr("At %1")] {
                m_view.choose({match.offset, match.end - match.offset});
                end(news.arg(offsetText(match.offset)), false);
            });
            return;
        }
        searched += part.length;
    }
    fail(request.kind == Kind::Number ? tr("Not found: %1").arg(fromUtf8(toHex(*pattern))) : tr("Not found"));
}

} // namespace redoscope::ui
