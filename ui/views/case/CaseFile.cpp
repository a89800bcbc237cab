#include "ui/views/case/CaseFile.h"

#include "core/base/Text.h"
#include "core/output/rows/RowsRequest.h"
#include "core/types/CharacterSets.h"
#include "core/types/TimeLiteral.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/views/case/CaseDatabase.h"

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

#include <stdexcept>

namespace redoscope::ui {
namespace {

constexpr ProblemKind caseUnreadable{"case_unreadable", Severity::Error, msg("this case file cannot be read: {0}")};
constexpr ProblemKind caseTooNew{"case_too_new", Severity::Error,
                                 msg("this case file has version {0}, and this Redoscope reads up to version {1}")};

/// "RDSC", as SQLite's application id.
constexpr int signature = 0x52445343;
constexpr int signatureOffset = 68;
constexpr int version = 1;

constexpr auto inputColumns = "kind, path, relative_path, dbid, resetlogs_id, thread, sequence";
constexpr auto bookmarkColumns =
    "kind, label, note, dbid, resetlogs_id, thread, sequence, block, offset, ordinal, scn, time, con_id, xid";

const QStringList& inputKinds() {
    static const QStringList names{"log", "export", "dictionary"};
    return names;
}

const QStringList& bookmarkKinds() {
    static const QStringList names{"change", "transaction", "record"};
    return names;
}

const QStringList& dateOrders() {
    static const QStringList names{"dmy", "mdy", "ymd"};
    return names;
}

const QStringList& exportSources() {
    static const QStringList names{"oracle", "dameng"};
    return names;
}

const QStringList& lineBreakNames() {
    static const QStringList names{"lf", "crlf"};
    return names;
}

const QStringList& dataSubjects() {
    static const QStringList names{"rows", "changes", "deleted", "dropped_column"};
    return names;
}

template <typename Kind>
Kind kindOf(const QVariant& name, const QStringList& names) {
    const qsizetype place = names.indexOf(name.toString());
    if (place < 0) {
        throw MessageError(msg("it has an entry of the unknown kind {0}", name.toString().toStdString()));
    }
    return static_cast<Kind>(place);
}

QVariantList valuesOf(const CaseLog& log) {
    return {log.databaseId, log.resetlogsId, log.thread, log.sequence};
}

CaseLog identityIn(const QSqlQuery& row) {
    return {row.value("dbid").toUInt(), row.value("resetlogs_id").toUInt(),
            static_cast<std::uint16_t>(row.value("thread").toUInt()), row.value("sequence").toUInt()};
}

// SQLite's integers have a sign, and an SCN need not fit.
QString stored(Scn scn) {
    return QString::number(toNumber(scn));
}

QString stored(RedoTime time) {
    return fromUtf8(toString(time));
}

/// What has its default is left out.
QVariantMap settingsOf(const Case& content) {
    QVariantMap settings;
    const auto put = [&](const char* name, bool isSet, const QVariant& value) {
        if (isSet) {
            settings[name] = value;
        }
    };
    const RedoRange all;
    const RedoRange& range = content.range;
    put("sample", content.sample, 1);
    put("dbid", content.choice.databaseId.has_value(), content.choice.databaseId.value_or(0));
    put("resetlogs_id", content.choice.resetlogsId.has_value(), content.choice.resetlogsId.value_or(0));
    const ImportOptions& importing = content.importing;
    put("date_order", importing.dateOrder.has_value(),
        dateOrders()[toNumber(importing.dateOrder.value_or(DateOrder{}))]);
    put("assume_dates", importing.assumeDates, 1);
    put("source", importing.source.has_value(), exportSources()[toNumber(importing.source.value_or(ExportSource{}))]);
    put("append_logic", importing.appendLogic.has_value(), importing.appendLogic.value_or(0));
    put("line_breaks", importing.lineBreaks.has_value(),
        lineBreakNames()[toNumber(importing.lineBreaks.value_or(LineBreak{}))]);
    put("encoding", !importing.encoding.empty(), fromUtf8(importing.encoding));
    put("columns", !importing.columns.empty(), fromUtf8(join(importing.columns, ",")));
    const DictionaryChoices& chosen = content.dictionaryChoices;
    put("charset", chosen.characterSet != CharacterSetId::Unknown, fromUtf8(nameOf(chosen.characterSet)));
    put("national_charset", chosen.nationalCharacterSet != CharacterSetId::Unknown,
        fromUtf8(nameOf(chosen.nationalCharacterSet)));
    put("dictionary_container", chosen.container.has_value(), toNumber(chosen.container.value_or(ContainerId{})));
    put("dictionary_encoding", !chosen.encoding.empty(), fromUtf8(chosen.encoding));
    put("typed_names", !content.typedNames.isEmpty(), content.typedNames);
    put("filter", !content.filter.isEmpty(), content.filter);
    put("first_scn", range.firstScn != all.firstScn, stored(range.firstScn));
    put("last_scn", range.lastScn != all.lastScn, stored(range.lastScn));
    put("first_time", range.firstTime != all.firstTime, stored(range.firstTime));
    put("last_time", range.lastTime != all.lastTime, stored(range.lastTime));
    put("only_log", content.onlyLog.has_value(),
        QVariant(valuesOf(content.onlyLog.value_or(CaseLog{}))).toStringList().join(' '));
    put("oracles_own", content.systemChanges, 1);
    put("net_effect", content.netEffect, 1);
    put("notes", !content.findings.notes.isEmpty(), content.findings.notes);
    const DataPlace& data = content.data;
    const auto* scn = std::get_if<Scn>(&data.point);
    const auto* time = std::get_if<RedoTime>(&data.point);
    put("data_con_id", data.table.has_value(), toNumber(data.table.value_or(ObjectKey{}).container));
    put("data_object_id", data.table.has_value(), toNumber(data.table.value_or(ObjectKey{}).object));
    put("data_subject", data.subject != DataPlace::Subject::Rows, dataSubjects()[toNumber(data.subject)]);
    put("data_column", !data.droppedColumn.empty(), fromUtf8(data.droppedColumn));
    put("data_as_of", scn != nullptr, stored(scn != nullptr ? *scn : Scn{}));
    put("data_as_of", time != nullptr, stored(time != nullptr ? *time : RedoTime{}));
    return settings;
}

ImportOptions importOptionsIn(const QVariantMap& settings) {
    ImportOptions options{.assumeDates = settings["assume_dates"].toBool(),
                          .encoding = settings["encoding"].toString().toStdString()};
    if (settings.contains("date_order")) {
        options.dateOrder = kindOf<DateOrder>(settings["date_order"], dateOrders());
    }
    if (settings.contains("source")) {
        options.source = kindOf<ExportSource>(settings["source"], exportSources());
    }
    if (settings.contains("line_breaks")) {
        options.lineBreaks = kindOf<LineBreak>(settings["line_breaks"], lineBreakNames());
    }
    if (settings.contains("append_logic")) {
        options.appendLogic = settings["append_logic"].toInt();
    }
    for (const QString& column : settings["columns"].toString().split(',', Qt::SkipEmptyParts)) {
        options.columns.push_back(column.toStdString());
    }
    return options;
}

/// A setting that cannot be read is not taken for absent: that would widen the selection, or change its names.
template <typename Value, typename Parse>
Value settingIn(const QVariantMap& settings, const char* name, Value absent, const Parse& parse) {
    if (!settings.contains(name)) {
        return absent;
    }
    const std::string text = settings[name].toString().toStdString();
    auto value = parse(text);
    if (!value) {
        throw MessageError(msg("its setting {0} has the unknown value '{1}'", name, text));
    }
    if constexpr (std::is_same_v<Value, decltype(value)>) {
        return value;
    } else {
        return Value{*value};
    }
}

DictionaryChoices dictionaryChoicesIn(const QVariantMap& settings) {
    const auto set = [&](const char* name, CharacterSetRole role) {
        return settingIn(settings, name, CharacterSetId::Unknown,
                         [&](const std::string& text) { return parseCharacterSet(text, role); });
    };
    const auto container = [](const std::string& text) {
        const auto number = parseInteger<std::uint16_t>(text);
        return number ? std::optional(ContainerId{*number}) : std::nullopt;
    };
    return {set("charset", CharacterSetRole::Database), set("national_charset", CharacterSetRole::National),
            settingIn(settings, "dictionary_container", std::optional<ContainerId>(), container),
            settings["dictionary_encoding"].toString().toStdString()};
}

RedoRange rangeIn(const QVariantMap& settings) {
    const auto scn = [](const std::string& text) { return parseInteger<std::uint64_t>(text); };
    const auto time = [](const std::string& text) { return parseRedoTime(text); };
    const RedoRange all;
    return {settingIn(settings, "first_scn", all.firstScn, scn), settingIn(settings, "last_scn", all.lastScn, scn),
            settingIn(settings, "first_time", all.firstTime, time),
            settingIn(settings, "last_time", all.lastTime, time)};
}

DataPlace dataPlaceIn(const QVariantMap& settings) {
    DataPlace place{.subject = kindOf<DataPlace::Subject>(settings.value("data_subject", "rows"), dataSubjects()),
                    .droppedColumn = settings["data_column"].toString().toStdString()};
    if (settings.contains("data_object_id")) {
        const auto container = [](const std::string& text) { return parseInteger<std::uint16_t>(text); };
        const auto object = [](const std::string& text) { return parseInteger<std::uint32_t>(text); };
        place.table = ObjectKey{settingIn(settings, "data_con_id", ContainerId{}, container),
                                settingIn(settings, "data_object_id", ObjectId{}, object)};
    }
    if (const auto point = settingIn(settings, "data_as_of", std::optional<PointInTime>(), parsePointInTime)) {
        std::visit([&](auto found) { place.point = found; }, *point);
    }
    return place;
}

Case caseWith(const QVariantMap& settings) {
    const auto id = [&](const char* name) {
        return settings.contains(name) ? std::optional(settings[name].toUInt()) : std::nullopt;
    };
    Case content{.sample = settings["sample"].toBool(),
                 .choice = {id("dbid"), id("resetlogs_id")},
                 .importing = importOptionsIn(settings),
                 .dictionaryChoices = dictionaryChoicesIn(settings),
                 .typedNames = settings["typed_names"].toByteArray(),
                 .filter = settings["filter"].toString(),
                 .range = rangeIn(settings),
                 .systemChanges = settings["oracles_own"].toBool(),
                 .netEffect = settings["net_effect"].toBool(),
                 .findings = {.notes = settings["notes"].toString()},
                 .data = dataPlaceIn(settings)};
    if (const QStringList log = settings["only_log"].toString().split(' '); log.size() == 4) {
        content.onlyLog = {log[0].toUInt(), log[1].toUInt(), log[2].toUShort(), log[3].toUInt()};
    }
    return content;
}

void writeTables(const CaseDatabase& database, const Case& content) {
    database.run(QString("PRAGMA application_id = %1").arg(signature));
    database.run(QString("PRAGMA user_version = %1").arg(version));
    database.run("BEGIN");
    database.run("CREATE TABLE settings (name, value)");
    database.run("CREATE TABLE filters (name, text)");
    database.run(QString("CREATE TABLE inputs (%1)").arg(inputColumns));
    database.run(QString("CREATE TABLE bookmarks (%1)").arg(bookmarkColumns));
    const QVariantMap settings = settingsOf(content);
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        database.insert("settings", {setting.key(), setting.value()});
    }
    for (const NamedFilter& filter : content.findings.filters) {
        database.insert("filters", {filter.name, filter.text});
    }
    for (const CaseInput& input : content.inputs) {
        database.insert("inputs", QVariantList{inputKinds()[toNumber(input.kind)], input.path, input.relativePath} +
                                      valuesOf(input.identity));
    }
    for (const Bookmark& mark : content.findings.bookmarks) {
        database.insert("bookmarks",
                        QVariantList{bookmarkKinds()[toNumber(mark.kind)], mark.label, mark.note} + valuesOf(mark.log) +
                            QVariantList{mark.block, mark.offset, mark.ordinal, stored(mark.scn), stored(mark.time),
                                         toNumber(mark.container), fromUtf8(toString(mark.xid))});
    }
    database.run("COMMIT");
}

Case readTables(const CaseDatabase& database) {
    // A query that meets a damaged page just ends early.
    if (const QString verdict = database.valueOf("PRAGMA quick_check(1)").toString(); verdict != "ok") {
        throw MessageError(msg("it is damaged"));
    }
    QVariantMap settings;
    for (QSqlQuery row = database.rowsOf("settings", "name, value"); row.next();) {
        settings[row.value(0).toString()] = row.value(1);
    }
    Case content = caseWith(settings);
    for (QSqlQuery row = database.rowsOf("filters", "name, text"); row.next();) {
        content.findings.filters.push_back({row.value(0).toString(), row.value(1).toString()});
    }
    for (QSqlQuery row = database.rowsOf("inputs", inputColumns); row.next();) {
        content.inputs.push_back({kindOf<CaseInput::Kind>(row.value("kind"), inputKinds()),
                                  row.value("path").toString(), row.value("relative_path").toString(),
                                  identityIn(row)});
    }
    for (QSqlQuery row = database.rowsOf("bookmarks", bookmarkColumns); row.next();) {
        content.findings.bookmarks.push_back(
            {kindOf<Bookmark::Kind>(row.value("kind"), bookmarkKinds()), row.value("label").toString(),
             row.value("note").toString(), Scn{row.value("scn").toULongLong()},
             parseRedoTime(row.value("time").toString().toStdString()).value_or(RedoTime{}), identityIn(row),
             row.value("block").toUInt(), static_cast<std::uint16_t>(row.value("offset").toUInt()),
             row.value("ordinal").toUInt(), static_cast<ContainerId>(row.value("con_id").toUInt()),
             parseXid(row.value("xid").toString().toStdString()).value_or(Xid{})});
    }
    return content;
}

} // namespace

bool looksLikeCaseFile(const QString& path) {
    QFile file(path);
    const QByteArray start =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(signatureOffset + 4) : QByteArray();
    return start.startsWith("SQLite format 3") && start.mid(signatureOffset) == "RDSC";
}

Result<Case> readCaseFile(const QString& path) try {
    if (!looksLikeCaseFile(path)) {
        throw MessageError(QFileInfo(path).isReadable() ? msg("it does not begin like one")
                                                        : msg("it is not there, or may not be read"));
    }
    const CaseDatabase database(QFileInfo(path).absoluteFilePath(), CaseDatabase::Access::Read);
    if (const int found = database.valueOf("PRAGMA user_version").toInt(); found > version) {
        return failure(caseTooNew, nativePath(path), {found, version});
    }
    return readTables(database);
} catch (const std::runtime_error& error) {
    return failure(caseUnreadable, nativePath(path), {messageOf(error)});
}

QByteArray encodeCaseFile(const Case& content) {
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw std::runtime_error(folder.errorString().toStdString());
    }
    QFile draft(folder.filePath("case"));
    writeTables(CaseDatabase(draft.fileName(), CaseDatabase::Access::Write), content);
    QByteArray bytes = draft.open(QIODevice::ReadOnly) ? draft.readAll() : QByteArray();
    if (bytes.isEmpty() || bytes.size() != draft.size()) {
        throw std::runtime_error(draft.errorString().toStdString());
    }
    return bytes;
}

} // namespace redoscope::ui
