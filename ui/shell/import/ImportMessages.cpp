#include "ui/shell/import/ImportMessages.h"

#include "core/base/io/FileSystem.h"
#include "core/model/import/ImportProblems.h"
#include "core/model/index/ChangeSource.h"
#include "core/types/DateText.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"
#include "ui/shell/commands/Actions.h"
#include "ui/shell/import/EncodingDialog.h"

#include <QAction>
#include <QApplication>
#include <QDate>
#include <QLocale>

#include <algorithm>

namespace redoscope::ui {
namespace {

struct ImportMessages {
    Q_DECLARE_TR_FUNCTIONS(ImportMessages)
};

Banner::Offer answer(const QString& text, Document& document, const ImportOptions& options) {
    return {text, [&document, options] {
                OpenRequest request = document.request();
                request.importing = options;
                document.open(std::move(request));
            }};
}

Banner::Message askForDateOrder(const Problem& problem, Document& document) {
    const std::string& example = problem.arguments.front().text();
    Banner::Message message{
        Banner::Topic::Databases, Severity::Warning,
        ImportMessages::tr("Which day is %1? Until you choose, the times shown are a guess.").arg(oneLine(example))};
    const auto date = DateText::parse(example);
    for (const DateOrder order : {DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay}) {
        const auto day = date ? date->in(order) : std::nullopt;
        if (day && problem.arguments.back().english().find(toString(order)) != std::string::npos) {
            ImportOptions options = document.request().importing;
            options.dateOrder = order;
            const QString text = QLocale().toString(QDate(day->year, day->month, day->day), u"d MMMM yyyy");
            message.offers.push_back(answer(text, document, options));
        }
    }
    return message;
}

Banner::Offer offerEncodings(const Problem& cause, Document& document, bool ofExport) {
    return {ImportMessages::tr("Choose the Encoding…"), [cause, &document, ofExport] {
                auto* dialog = new EncodingDialog(cause, QApplication::activeWindow());
                dialog->setAttribute(Qt::WA_DeleteOnClose);
                QObject::connect(dialog, &QDialog::accepted, &document, [dialog, &document, ofExport] {
                    OpenRequest answered = document.request();
                    (ofExport ? answered.importing.encoding : answered.dictionaryChoices.encoding) = dialog->encoding();
                    document.open(std::move(answered));
                });
                dialog->open();
            }};
}

Banner::Message askForEncoding(const Problem& cause, Document& document) {
    return {Banner::Topic::Databases,
            Severity::Warning,
            ImportMessages::tr("Which encoding has this export? Until you choose, its statements are not read."),
            {offerEncodings(cause, document, true)}};
}

Banner::Message askToAssumeDates(Document& document) {
    ImportOptions options = document.request().importing;
    options.assumeDates = true;
    return {Banner::Topic::Databases,
            Severity::Warning,
            ImportMessages::tr("Some dates lack their century, their time of day, or AM and PM, so scripts leave those "
                               "changes out. Export again with full formats, or accept values that may be wrong."),
            {answer(ImportMessages::tr("Assume 1950 to 2049, Midnight and AM"), document, options)}};
}

Banner::Message askForLineBreaks(Document& document) {
    const auto offer = [&](const QString& text, LineBreak lineBreak) {
        ImportOptions options = document.request().importing;
        options.lineBreaks = lineBreak;
        return answer(text, document, options);
    };
    return {
        Banner::Topic::Databases,
        Severity::Warning,
        ImportMessages::tr("Which line breaks do the values have in the database? The file does not tell. Until you "
                           "choose, scripts leave those changes out."),
        {offer(ImportMessages::tr("LF, as on Unix"), LineBreak::Lf),
         offer(ImportMessages::tr("CR LF, as on Windows"), LineBreak::CrLf)}};
}

Banner::Message askForAppendLogic(Document& document) {
    ImportOptions options = document.request().importing;
    options.appendLogic = 2;
    return {Banner::Topic::Databases,
            Severity::Notice,
            ImportMessages::tr("Some deleted rows may be logged only in part, so scripts will not put them back. "
                               "Was RLOG_APPEND_LOGIC set to 2?"),
            {answer(ImportMessages::tr("Yes, Rows Are Whole"), document, options)}};
}

} // namespace

Banner::Message importSummary(const Document& document, const Actions& actions) {
    const Catalogue& catalogue = document.snapshot().index->catalogue();
    Banner::Message message{
        Banner::Topic::Dictionary, Severity::Notice,
        ImportMessages::tr("This is a LogMiner export from %1: it has statements, but no redo bytes.")
            .arg(document.snapshot().index->source().vendor() == Vendor::Dameng ? u"Dameng" : u"Oracle")};
    const auto isLack = [](const Problem& problem) { return problem.kind->code.starts_with("export_lacks_"); };
    if (std::ranges::any_of(catalogue.problems(), isLack)) {
        message.text += u' ' + ImportMessages::tr("It lacks some columns.");
        message.offers.push_back(
            {ImportMessages::tr("Show What That Costs"), [&actions] { actions.showProblems->trigger(); }});
    }
    if (document.dictionaryState().loaded().sources().empty()) {
        message.text += u' ' + ImportMessages::tr("A dictionary adds keys and exact types.");
        message.offers.push_back(
            {ImportMessages::tr("Load a Dictionary…"), [&actions] { actions.loadDictionary->trigger(); }});
    }
    return message;
}

std::optional<Banner::Message> importQuestion(Document& document) {
    if (!document.hasLogs()) {
        return std::nullopt;
    }
    const Problems& all = document.snapshot().index->catalogue().problems();
    if (const auto cause = std::ranges::find_if(all, isEncodingProblem); cause != all.end()) {
        return askForEncoding(*cause, document);
    }
    if (const auto open = std::ranges::find(all, &problems::openDateOrder, &Problem::kind); open != all.end()) {
        return askForDateOrder(*open, document);
    }
    if (std::ranges::count(all, &problems::windowsLineBreaks, &Problem::kind) > 0) {
        return askForLineBreaks(document);
    }
    const auto isOfShortDates = [](const Problem& problem) { return problem.kind->code == problems::shortDates.code; };
    if (!document.request().importing.assumeDates && std::ranges::any_of(all, isOfShortDates)) {
        return askToAssumeDates(document);
    }
    if (!document.request().importing.appendLogic &&
        std::ranges::count(all, &problems::partialImages, &Problem::kind) > 0) {
        return askForAppendLogic(document);
    }
    return std::nullopt;
}

std::optional<Banner::Message> dictionaryQuestion(Document& document) {
    const Problems& all = document.dictionaryState().loadingProblems();
    const auto cause = std::ranges::find_if(all, isEncodingProblem);
    if (cause == all.end()) {
        return std::nullopt;
    }
    return Banner::Message{Banner::Topic::Dictionary,
                           Severity::Warning,
                           ImportMessages::tr("Which encoding has %1? Until you choose, its names are not used.")
                               .arg(oneLine(fileName(cause->file))),
                           {offerEncodings(*cause, document, false)}};
}

} // namespace redoscope::ui
