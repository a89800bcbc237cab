#include "translations/tool/Upkeep.h"

#include <QRegularExpression>

#include <algorithm>

namespace redoscope::translations {
namespace {

/// Also the patterns of a file dialog's filter, from which the suffix is taken.
QStringList placeholdersOf(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?[\dn]|\{\d\}|\*\.\w+)");
    QStringList found;
    for (const auto& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

bool hasMnemonic(const QString& text) {
    static const QRegularExpression mnemonic(R"(&\w)", QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(mnemonic);
}

QString faultOf(const Target& target, const QString& source, bool isPlural, const Message& message) {
    if (!message.isFinished || message.forms.contains(QString())) {
        return "unfinished";
    }
    if (message.isPlural != isPlural || message.forms.size() != (isPlural ? target.pluralForms : 1)) {
        return "wrong number of plural forms";
    }
    for (const QString& form : message.forms) {
        if (placeholdersOf(form) != placeholdersOf(source)) {
            return "placeholders differ";
        }
        if (hasMnemonic(form) != hasMnemonic(source)) {
            return "mnemonic added or lost";
        }
    }
    return {};
}

} // namespace

Messages neededIn(const Target& target, const Messages& sources) {
    Messages needed = sources;
    if (target.code == "en") {
        std::erase_if(
            needed, [](const auto& entry) { return !entry.second.isPlural || entry.first.context.startsWith("Core"); });
    }
    return needed;
}

Messages brought(const Target& target, const Messages& needed, const Messages& existing) {
    Messages result = needed;
    for (auto& entry : result) {
        const MessageKey& key = entry.first;
        Message& message = entry.second;
        auto known = existing.find(key);
        if (known == existing.end()) {
            known = std::ranges::find_if(existing, [&](const auto& other) {
                return other.first.source == key.source && other.first.comment == key.comment &&
                       other.second.isFinished && !needed.contains(other.first);
            });
        }
        if (known != existing.end() && known->second.isPlural == message.isPlural) {
            message = known->second;
        } else {
            message.forms = QStringList(message.isPlural ? target.pluralForms : 1);
        }
    }
    return result;
}

QStringList faultsOf(const Target& target, const Messages& needed, const Messages& existing) {
    QStringList faults;
    const auto note = [&](const MessageKey& key, const QString& fault) {
        if (!fault.isEmpty()) {
            faults << QString("redoscope_%1.ts: %2: %3 \"%4\"").arg(target.code, fault, key.context, key.source);
        }
    };
    for (const auto& [key, message] : needed) {
        const auto known = existing.find(key);
        note(key, known == existing.end() ? "missing" : faultOf(target, key.source, message.isPlural, known->second));
    }
    for (const auto& [key, message] : existing) {
        note(key, needed.contains(key) ? "" : "obsolete");
    }
    return faults;
}

} // namespace redoscope::translations
