#include "translations/tool/Messages.h"

#include <QDomDocument>
#include <QFile>
#include <QSaveFile>

#include <stdexcept>

namespace redoscope::translations {
namespace {

QList<QDomElement> childrenOf(const QDomElement& parent, const QString& name) {
    QList<QDomElement> children;
    for (auto child = parent.firstChildElement(name); !child.isNull(); child = child.nextSiblingElement(name)) {
        children << child;
    }
    return children;
}

Message messageOf(const QDomElement& element) {
    const QDomElement translation = element.firstChildElement("translation");
    Message message{element.attribute("numerus") == "yes", {}, !translation.hasAttribute("type")};
    for (const QDomElement& form : message.isPlural ? childrenOf(translation, "numerusform") : QList{translation}) {
        message.forms << form.text();
    }
    return message;
}

QString tagged(const QString& name, const QString& text) {
    return QString("<%1>%2</%1>").arg(name, text.toHtmlEscaped().replace(u'\'', "&apos;"));
}

QString formatMessage(const MessageKey& key, const Message& message) {
    QString text = message.isPlural ? "    <message numerus=\"yes\">\n" : "    <message>\n";
    text += "        " + tagged("source", key.source) + '\n';
    if (!key.comment.isEmpty()) {
        text += "        " + tagged("comment", key.comment) + '\n';
    }
    text += message.isFinished ? "        <translation>" : "        <translation type=\"unfinished\">";
    if (message.isPlural) {
        for (const QString& form : message.forms) {
            text += "\n            " + tagged("numerusform", form);
        }
        text += "\n        ";
    } else {
        text += message.forms.value(0).toHtmlEscaped().replace(u'\'', "&apos;");
    }
    return text + "</translation>\n    </message>\n";
}

} // namespace

QString readText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error((path + ": " + file.errorString()).toStdString());
    }
    return QString::fromUtf8(file.readAll());
}

void writeText(const QString& path, const QString& text) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.commit()) {
        throw std::runtime_error((path + ": " + file.errorString()).toStdString());
    }
}

Messages readMessages(const QString& path) {
    QDomDocument document;
    if (!document.setContent(readText(path))) {
        throw std::runtime_error((path + ": this is not well-formed XML").toStdString());
    }
    Messages messages;
    for (const QDomElement& context : childrenOf(document.documentElement(), "context")) {
        const QString name = context.firstChildElement("name").text().section(u':', -1);
        for (const QDomElement& element : childrenOf(context, "message")) {
            messages[{name, element.firstChildElement("source").text(), element.firstChildElement("comment").text()}] =
                messageOf(element);
        }
    }
    return messages;
}

QString formatMessages(const QString& language, const Messages& messages) {
    QString text = QString("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<!DOCTYPE TS>\n"
                           "<TS version=\"2.1\" language=\"%1\" sourcelanguage=\"en\">\n")
                       .arg(language);
    for (auto entry = messages.begin(); entry != messages.end();) {
        const QString& context = entry->first.context;
        text += "<context>\n    " + tagged("name", context) + '\n';
        for (; entry != messages.end() && entry->first.context == context; ++entry) {
            text += formatMessage(entry->first, entry->second);
        }
        text += "</context>\n";
    }
    return text + "</TS>\n";
}

} // namespace redoscope::translations
