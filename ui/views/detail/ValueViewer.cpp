#include "ui/views/detail/ValueViewer.h"

#include "core/analysis/inspect/GatheredBytes.h"
#include "core/analysis/inspect/ValueContent.h"
#include "core/base/io/OutputFile.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/hex/HexBar.h"
#include "ui/shared/hex/HexStatus.h"
#include "ui/shared/hex/HexView.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/views/detail/ImageView.h"
#include "ui/views/detail/PagedText.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabWidget>

namespace redoscope::ui {

ValueViewer::ValueViewer(const Context& context, const ValueAddress& address, QString name, QWidget* parent)
    : QDialog(parent), m_saver(context.saver), m_name(std::move(name)), m_tabs(new QTabWidget),
      m_stack(new PlaceholderStack(m_tabs)), m_description(new Label({}, ColorRole::Muted)),
      m_save(new QPushButton(tr("&Save to File…"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("valueViewer");
    resize(fontMetrics().horizontalAdvance(u'0') * 100, fontMetrics().height() * 30);
    m_tabs->setObjectName("valueForms");
    m_tabs->setAccessibleName(tr("Forms of the value"));
    m_tabs->setDocumentMode(true);
    m_description->setObjectName("valueDescription");
    m_description->setWordWrap(true);
    m_save->setObjectName("saveValue");
    m_save->setEnabled(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_save, QDialogButtonBox::ActionRole);

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 0, 8, 8);
    footer->addWidget(m_description, 1);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_stack, 1);
    column->addLayout(footer);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &ValueViewer::save);
    connect(m_tabs, &QTabWidget::currentChanged, m_description, [this](int tab) {
        if (tab >= 0) {
            m_description->setText(m_forms[tab].description);
        }
    });
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& cause) { m_stack->showPlaceholder(tr("The value cannot be read"), cause); });

    m_stack->showPlaceholder(tr("Reading the value…"), tr("Close this window to stop."));
    m_job.start([this, address, snapshot = context.document.snapshot()](const Job& job) {
        ChangeReader reader(*snapshot.index, *snapshot.dictionary);
        const ValueContent content = readValueContent(reader, address, job.stopToken());
        job.post([this, content, picture = content.stored ? readImage(*content.stored) : StoredImage()] {
            present(content, picture);
        });
    });
}

ValueViewer::~ValueViewer() {
    // The tabs outlive the forms, and announce each page that goes.
    m_tabs->disconnect(m_description);
}

void ValueViewer::present(const ValueContent& content, const StoredImage& picture) {
    const QString remark = translated(content.remark);
    if (!picture.image.isNull()) {
        const QString format = picture.format.toUpper();
        addForm("valueImage", tr("&Image"), new ImageView(picture.image),
                {content.stored, tr("%1 image (*.%2)").arg(format, picture.format),
                 tr("%1, %2 × %3 pixels, %4")
                     .arg(format, countText(picture.image.width()), countText(picture.image.height()),
                          sizeText(content.stored->size()))});
    }
    if (content.json) {
        addForm("valueJson", tr("&JSON"), new PagedText(content.json, tr("JSON")),
                {content.json, tr("JSON (*.json)"), tr("Indented; all else is as in the text")});
    }
    if (content.text) {
        const QString size = sizeText(content.text->size());
        addForm("valueText", tr("&Text"), new PagedText(content.text, tr("Text")),
                {content.text, tr("Text in UTF-8 (*.txt)"),
                 remark.isEmpty() ? tr("%1 in UTF-8").arg(size) : tr("%1, guessed to be text: %2").arg(size, remark)});
    }
    if (content.stored) {
        const QString size = tr("%1 bytes, as Oracle stores them", nullptr, plural(content.stored->size()))
                                 .arg(countText(content.stored->size()));
        addForm("valueHex", tr("&Hex"), createHexPage(content.stored),
                {content.stored, tr("Bytes (*.bin)"), remark.isEmpty() ? size : tr("%1: %2").arg(size, remark)});
    }
    if (m_forms.empty()) {
        return m_stack->showPlaceholder(tr("The logs do not hold this value"), remark);
    }
    m_save->setEnabled(true);
    m_stack->showContent();
    m_tabs->currentWidget()->setFocus();
}

QWidget* ValueViewer::createHexPage(const std::shared_ptr<const ByteSource>& bytes) {
    auto* page = new QWidget;
    auto* hex = new HexView;
    auto* bar = new HexBar(*hex);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 2, 8, 0);
    footer->addWidget(new Label(tr("Ctrl+F finds, Ctrl+G goes to an offset"), ColorRole::Muted));
    footer->addWidget(createHexStatus(*hex), 1);
    hex->setSource(bytes);
    hex->addAction(tr("&Find…"), QKeySequence(tr("Ctrl+F")), bar, &HexBar::askWhatToFind);
    hex->addAction(tr("Find &Next"), QKeySequence(tr("F3")), bar, [bar] { bar->find(false); });
    hex->addAction(tr("Find &Previous"), QKeySequence(tr("Shift+F3")), bar, [bar] { bar->find(true); });
    hex->addAction(tr("Go to &Offset…"), QKeySequence(tr("Ctrl+G")), bar, &HexBar::askWhereToGo);

    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(hex, 1);
    column->addWidget(bar);
    column->addLayout(footer);
    page->setFocusProxy(hex);
    return page;
}

void ValueViewer::addForm(const char* name, const QString& title, QWidget* page, Form form) {
    page->setObjectName(name);
    m_forms.push_back(std::move(form));
    m_tabs->addTab(page, title);
}

void ValueViewer::save() {
    const Form& form = m_forms[m_tabs->currentIndex()];
    // The viewer may be closed before the user has chosen a name.
    m_saver.askForPath(tr("Save the Value"), m_name, {form.fileKind, tr("All files (*)")},
                       [&saver = m_saver, bytes = form.bytes](const QString& path) {
                           saver.save(path, [bytes](Output& output, const Job& job) {
                               forEachPiece(*bytes, [&](Bytes piece) {
                                   output.write(asText(piece));
                                   return !job.isCancelled() && !output.failed();
                               });
                           });
                       });
}

} // namespace redoscope::ui
