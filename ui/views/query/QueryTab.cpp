#include "ui/views/query/QueryTab.h"

#include "core/dictionary/Dictionary.h"
#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/views/query/QueryEditor.h"
#include "ui/views/query/QueryLibrary.h"
#include "ui/views/query/QueryOptionsPanel.h"
#include "ui/views/query/QueryResultPane.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>

#include <set>

namespace redoscope::ui {
namespace {

QStringList objectNamesIn(const Dictionary& dictionary) {
    std::set<std::string_view> names{"INSERT", "UPDATE", "DELETE", "DDL", "START", "COMMIT", "ROLLBACK"};
    for (const auto& source : dictionary.sources()) {
        for (const auto& [id, table] : source->tables) {
            names.insert({table->owner, table->name});
        }
        for (const auto& [id, versions] : source->versions) {
            for (const TableVersion& version : versions) {
                if (version.table != nullptr) {
                    names.insert({version.table->owner, version.table->name});
                }
            }
        }
    }
    names.erase("");
    QStringList list;
    for (const std::string_view name : names) {
        list << fromUtf8(name);
    }
    return list;
}

class QueryTab : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(QueryTab)

public:
    explicit QueryTab(const Context& context)
        : m_context(context), m_editor(new QueryEditor), m_options(new QueryOptionsPanel(context.state)),
          m_result(new QueryResultPane(context)),
          m_exportView(
              context.commands.add(MenuGroup::FileExport, "exportContents", tr("Export &V$LOGMNR_CONTENTS…"))) {
        m_editor->setObjectName("queryText");
        m_editor->setPlainText(QueryLibrary::history().value(0, QueryLibrary::examples().front().sql));
        m_options->hide();
        setFocusProxy(m_editor);
        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->setChildrenCollapsible(false);
        splitter->addWidget(m_editor);
        splitter->addWidget(m_result);
        splitter->setStretchFactor(1, 1);
        splitter->setSizes({m_editor->fontMetrics().lineSpacing() * 7, 1});
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(createButtons());
        column->addWidget(m_options);
        column->addWidget(splitter, 1);

        connect(m_editor, &QueryEditor::runRequested, this, &QueryTab::run);
        connect(m_result, &QueryResultPane::failedAt, m_editor, &QueryEditor::markError);
        connect(m_exportView, &QAction::triggered, this, &QueryTab::exportView);
        const auto offerExport = [this] { m_exportView->setEnabled(isReadyForQueries(m_context.document)); };
        for (const auto signal : {&Document::logsReplaced, &Document::activityChanged}) {
            connect(&context.document, signal, this, offerExport);
        }
        for (const auto signal : {&Document::logsReplaced, &Document::dictionaryReplaced}) {
            connect(&context.document, signal, this, &QueryTab::gatherNames);
        }
        offerExport();
    }

private:
    QHBoxLayout* createButtons() {
        auto* line = new QHBoxLayout;
        line->setContentsMargins(6, 5, 6, 5);
        line->setSpacing(5);
        const auto add = [line](const char* name, const QString& text, const QString& purpose) {
            auto* button = new QPushButton(text);
            button->setObjectName(name);
            button->setToolTip(plainToolTip(purpose));
            line->addWidget(button);
            return button;
        };
        const auto menuOf = [](QPushButton* button) {
            button->setMenu(new QMenu(button));
            button->setMinimumWidth(button->sizeHint().width() + button->fontMetrics().averageCharWidth());
            return button->menu();
        };
        QPushButton* start = add("runQuery", tr("Run"), tr("Run the query, or its selected part (Ctrl+Enter)"));
        QPushButton* cancel = add("cancelQuery", tr("Cancel"), tr("Stop the query, and keep the rows so far (Esc)"));
        QMenu* examples = menuOf(add("queryExamples", tr("Examples"), tr("Queries to start from")));
        QMenu* history = menuOf(add("queryHistory", tr("History"), tr("The queries that were run last")));
        QPushButton* options = add("queryOptions", tr("Options"), tr("The options and bounds of START_LOGMNR"));
        auto* summary = new Label({}, ColorRole::Accent);
        summary->setObjectName("queryOptionsSummary");
        summary->setElided();
        line->addWidget(summary, 1);
        menuOf(add("queryExport", tr("Export"), tr("Write the result, or the whole view, to a file")))
            ->addActions({&m_result->exportAction(), m_exportView});

        for (const QueryLibrary::Example& example : QueryLibrary::examples()) {
            examples->addAction(withoutMnemonics(example.title), this, [this, sql = example.sql] {
                m_editor->replaceQuery(sql);
                run();
            });
        }
        auto* runKey =
            new QShortcut(QKeySequence(tr("Ctrl+Return")), this, [this] { run(); }, Qt::WidgetWithChildrenShortcut);
        auto* cancelKey =
            new QShortcut(Qt::Key_Escape, this, [this] { m_result->cancel(); }, Qt::WidgetWithChildrenShortcut);
        runKey->setAutoRepeat(false);
        const auto offerCancel = [this, cancel, cancelKey] {
            cancel->setEnabled(m_result->isBusy());
            cancelKey->setEnabled(m_result->isBusy());
        };
        offerCancel();
        options->setCheckable(true);
        connect(start, &QPushButton::clicked, this, &QueryTab::run);
        connect(cancel, &QPushButton::clicked, m_result, &QueryResultPane::cancel);
        connect(m_result, &QueryResultPane::busyChanged, cancel, offerCancel);
        connect(history, &QMenu::aboutToShow, this, [this, history] { listHistory(*history); });
        connect(options, &QPushButton::toggled, m_options, &QWidget::setVisible);
        connect(m_options, &QueryOptionsPanel::changed, summary, [this, summary] {
            summary->setText(m_options->summary());
            summary->setToolTip(plainToolTip(summary->text()));
        });
        return line;
    }

    void listHistory(QMenu& menu) {
        menu.clear();
        const QStringList queries = QueryLibrary::history();
        for (const QString& query : queries) {
            const QString title =
                fontMetrics().elidedText(query.simplified(), Qt::ElideMiddle, fontMetrics().height() * 38);
            menu.addAction(withoutMnemonics(title), this, [this, query] {
                m_editor->replaceQuery(query);
                m_editor->setFocus();
            });
        }
        menu.addSeparator();
        menu.addAction(tr("Clear History"), this, &QueryLibrary::clearHistory)->setEnabled(!queries.isEmpty());
    }

    void gatherNames() {
        m_namesJob.start([this, dictionary = m_context.document.snapshot().dictionary](const Job& job) {
            job.post([this, names = objectNamesIn(*dictionary)] { m_editor->setObjectNames(names); });
        });
    }

    std::optional<logminer::MiningRequest> request() {
        const auto given = m_options->request();
        if (!given) {
            m_result->showError(given.error());
            findChild<QPushButton*>("queryOptions")->setChecked(true);
        }
        return given ? std::optional(*given) : std::nullopt;
    }

    void run() {
        if (const auto given = request()) {
            std::string sql = m_editor->takeQuery();
            const QString typed = fromUtf8(sql).trimmed();
            m_result->run(std::move(sql), *given);
            if (m_result->isBusy()) {
                QueryLibrary::remember(typed);
            }
        }
    }

    void exportView() {
        const auto given = request();
        if (!given) {
            m_context.commands["showQuery"].trigger();
            return;
        }
        const QueryJob query{std::string(logminer::wholeViewQuery), *given, m_context.document.snapshot()};
        const QString narrowing = m_options->summary();
        m_context.saver.askForPath(narrowing.isEmpty() ? tr("Export V$LOGMNR_CONTENTS")
                                                       : tr("Export V$LOGMNR_CONTENTS with %1").arg(narrowing),
                                   tr("logmnr_contents"), FileSaver::rowKinds() << tr("SQLite database (*.sqlite)"),
                                   [this, query](const QString& path) {
                                       const auto kind = logminer::exportKindOf(nativePath(path)).value_or(Format::Csv);
                                       m_context.saver.save(path, [query, kind](Output& output, const Job& job) {
                                           query.write(job, kind, output);
                                       });
                                   });
    }

    Context m_context;
    QueryEditor* m_editor;
    QueryOptionsPanel* m_options;
    QueryResultPane* m_result;
    QAction* m_exportView;
    JobSlot m_namesJob;
};

} // namespace

QWidget* createQueryTab(const Context& context) {
    return new QueryTab(context);
}

} // namespace redoscope::ui
