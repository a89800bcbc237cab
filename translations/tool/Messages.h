#pragma once

#include <QString>
#include <QStringList>

#include <map>
#include <tuple>

namespace redoscope::translations {

struct MessageKey {
    QString context;
    QString source;
    /// Tells apart two meanings of one source.
    QString comment;

    bool operator<(const MessageKey& other) const {
        return std::tie(context, source, comment) < std::tie(other.context, other.source, other.comment);
    }
};

struct Message {
    bool isPlural = false;
    /// One, or one for each plural form.
    QStringList forms;
    bool isFinished = false;
};

using Messages = std::map<MessageKey, Message>;

/// These throw std::runtime_error.
QString readText(const QString& path);
void writeText(const QString& path, const QString& text);
/// Of a .ts file. Contexts lose their namespace.
Messages readMessages(const QString& path);

/// A .ts file, sorted and without line numbers, so that it changes only when a text does.
QString formatMessages(const QString& language, const Messages& messages);

} // namespace redoscope::translations
