#include "tests/ui/support/WindowDriver.h"

#include "core/synthetic/DictionaryFiles.h"
#include "core/synthetic/Sample.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/lists/ListPane.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/views/answers/AnswerPane.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>

#include <algorithm>

namespace redoscope::test {
namespace {

class GatedSource : public ByteSource {
public:
    GatedSource(std::shared_ptr<const ByteSource> source, Gate gate)
        : ByteSource(source->name()), m_source(std::move(source)), m_gate(std::move(gate)) {}

    std::uint64_t size() const override { return m_source->size(); }

    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override {
        m_gate->wait(true);
        return m_source->read(offset, buffer);
    }

private:
    std::shared_ptr<const ByteSource> m_source;
    Gate m_gate;
};

} // namespace

WindowDriver::WindowDriver(Settings settings) {
    if (settings == Settings::Fresh) {
        QSettings().clear();
    }
    m_window = std::make_unique<ui::MainWindow>();
    m_window->resize(1366, 740);
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get(), patience)) {
        throw std::runtime_error("the window did not appear");
    }
}

WindowDriver::~WindowDriver() {
    setGateShut(false);
}

void WindowDriver::waitUntilIdle() const {
    const auto isIdle = [this] {
        const ui::Document& document = context().document;
        const auto isBehind = [](const ui::AnswerPane* pane) { return pane->isVisible() && !pane->isCurrent(); };
        return !document.isOpening() && !document.dictionaryState().isLearning() && context().listing.isComplete() &&
               std::ranges::none_of(m_window->findChildren<ui::AnswerPane*>(), isBehind);
    };
    if (!QTest::qWaitFor(isIdle, patience)) {
        throw std::runtime_error("the window stays busy");
    }
    QCoreApplication::processEvents();
}

void WindowDriver::open(const OpenRequest& request) {
    context().document.open(request);
    waitUntilIdle();
}

void WindowDriver::openSample() {
    click("openSample");
    waitUntilIdle();
}

void WindowDriver::drop(const std::vector<std::string>& paths) {
    QList<QUrl> urls;
    for (const std::string& path : paths) {
        urls << QUrl::fromLocalFile(ui::displayPath(path));
    }
    QMimeData dragged;
    dragged.setUrls(urls);
    const QPoint point = m_window->rect().center();
    QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QCoreApplication::sendEvent(m_window->windowHandle(), &release);
    waitUntilIdle();
}

void WindowDriver::filter(const QString& text) {
    auto& edit = find<QLineEdit>("filter");
    edit.clear();
    QTest::keyClicks(&edit, text);
    QTest::keyClick(&edit, Qt::Key_Return);
    // With no window manager, nothing else does this after a list of suggestions.
    QCoreApplication::processEvents();
    m_window->activateWindow();
    waitUntilIdle();
}

void WindowDriver::trigger(const QString& action) {
    find<QAction>(action).trigger();
    waitUntilIdle();
}

void WindowDriver::openGatedSample(bool shut) {
    const synthetic::SyntheticLogs sample = synthetic::makeSample();
    std::vector<std::shared_ptr<const ByteSource>> sources;
    sources.reserve(sample.files.size());
    for (const synthetic::LogFile& file : sample.files) {
        sources.push_back(memorySource(file.name, file.bytes));
    }
    sources.at(8) = std::make_shared<GatedSource>(sources.at(8), m_gate);
    const TemporaryFolder folder;
    const std::string dictionary = folder.write("names.json", synthetic::checkpointFiles(sample.schema).front().text);
    Session opened({.sample = true}, sourceOf(Catalogue::open(sources)), loadDictionary({dictionary}));
    setGateShut(shut);
    context().document.adopt(std::move(opened));
}

void WindowDriver::setGateShut(bool shut) {
    m_gate->store(shut);
    m_gate->notify_all();
}

ui::RowListView& WindowDriver::transactions() {
    find<QAction>("showTransactions").trigger();
    return find<ui::ListPane>("transactions").view();
}

ui::RowListView& WindowDriver::changes() {
    find<QAction>("showChanges").trigger();
    return find<ui::ListPane>("changes").view();
}

int WindowDriver::rowWith(const ui::RowListView& list, const QString& text) {
    for (int row = 0; row < list.model().rowCount(); ++row) {
        if (list.model().rowText(row).contains(text)) {
            return row;
        }
    }
    throw std::logic_error("no row has " + text.toStdString());
}

void WindowDriver::clickRow(ui::RowListView& list, int row, Qt::KeyboardModifiers modifiers) {
    list.verticalScrollBar()->setValue(row);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, modifiers, list.rowArea(row).center());
}

int WindowDriver::expandRowWith(ui::RowListView& list, const QString& text) {
    const int row = rowWith(list, text);
    clickRow(list, row);
    QTest::keyClick(&list, Qt::Key_Right);
    return row;
}

void WindowDriver::answerFileDialog(const std::string& path) {
    QFileDialog* dialog = nullptr;
    for (QFileDialog* candidate : m_window->findChildren<QFileDialog*>()) {
        dialog = candidate->isVisible() ? candidate : dialog;
    }
    if (dialog == nullptr) {
        throw std::logic_error("no dialog asks for a file");
    }
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(QString::fromStdString(path));
    QTest::keyClick(name, Qt::Key_Return);
}

void WindowDriver::saveAs(const std::string& path) {
    const QSignalSpy saved(&context().saver, &ui::FileSaver::saved);
    const QSignalSpy failed(&context().saver, &ui::FileSaver::failed);
    answerFileDialog(path);
    if (!QTest::qWaitFor([&] { return !saved.isEmpty() || !failed.isEmpty(); }, patience) || !failed.isEmpty()) {
        throw std::runtime_error(failed.isEmpty() ? "nothing was saved" : failed[0][0].toString().toStdString());
    }
}

void WindowDriver::click(const QString& button) const {
    auto& target = find<QAbstractButton>(button);
    if (!target.isVisible() || !target.isEnabled()) {
        throw std::logic_error(button.toStdString() + " cannot be clicked");
    }
    // A check box takes clicks only on its box and its text.
    QTest::mouseClick(&target, Qt::LeftButton, {}, {8, target.height() / 2});
}

QString WindowDriver::text(const QString& name) const {
    auto& widget = find<QWidget>(name);
    if (!widget.isVisible()) {
        return {};
    }
    const auto* editor = widget.findChild<QPlainTextEdit*>();
    return editor != nullptr ? editor->toPlainText()
                             : widget.property("text").toString() + widget.property("plainText").toString();
}

QString WindowDriver::banner(ui::Banner::Topic topic) const {
    for (const ui::Banner* candidate : m_window->findChildren<ui::Banner*>()) {
        if (candidate->isVisible() && !candidate->text(topic).isEmpty()) {
            return candidate->text(topic);
        }
    }
    return {};
}

void WindowDriver::acceptOffer(const QString& text) const {
    QCoreApplication::processEvents();
    for (QPushButton* button : m_window->findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text().startsWith(text)) {
            QTest::mouseClick(button, Qt::LeftButton);
            waitUntilIdle();
            return;
        }
    }
    throw std::logic_error("nothing offers " + text.toStdString());
}

int WindowDriver::checkModels() {
    int count = 0;
    for (QAbstractItemModel* model : m_window->findChildren<QAbstractItemModel*>()) {
        if (QString(model->metaObject()->className()).startsWith("redoscope::")) {
            new QAbstractItemModelTester(model, model);
            ++count;
        }
    }
    return count;
}

} // namespace redoscope::test
