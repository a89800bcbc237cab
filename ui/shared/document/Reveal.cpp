#include "ui/shared/document/Reveal.h"

#include "core/model/changes/ChangeReader.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"

#include <QAction>

namespace redoscope::ui {
namespace {

bool isListed(const Place& place, const Selection& selection, ChangeReader& reader) {
    if (const auto* change = std::get_if<ChangeId>(&place)) {
        return isSelected(*change, selection, reader);
    }
    const auto* transaction = std::get_if<TransactionId>(&place);
    return transaction == nullptr || isSelected(*transaction, selection, reader);
}

void show(const Context& context, const Place& place) {
    std::visit([&](auto found) { context.state.setFocus(found); }, place);
    if (std::holds_alternative<ChangeId>(place)) {
        context.commands["showChanges"].trigger();
    } else if (std::holds_alternative<TransactionId>(place)) {
        context.commands["presetAll"].trigger();
        context.commands["showTransactions"].trigger();
    }
}

} // namespace

void reveal(const Context& context, JobSlot& slot, const std::function<Place(const Inquiry&)>& find,
            const std::function<void(bool)>& done) {
    slot.start([context, find, done, snapshot = context.document.snapshot(),
                selection = context.state.shown()](const Job& job) {
        const Place place = find({*snapshot.index, *snapshot.dictionary, selection, job.stopToken()});
        ChangeReader reader(*snapshot.index, *snapshot.dictionary);
        std::optional<Criteria> wider;
        if (!isListed(place, selection, reader)) {
            wider = {.systemChanges =
                         selection.includeSystemChanges || !isListed(place, {.includeSystemChanges = false}, reader)};
        }
        job.post([context, done, snapshot, place, wider] {
            const bool found = place != Place{} && snapshot.index == context.document.snapshot().index;
            if (found) {
                context.state.setCriteria(wider.value_or(context.state.criteria()));
                show(context, place);
            }
            done(found);
        });
    });
}

} // namespace redoscope::ui
