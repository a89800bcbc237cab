#include "ui/views/answers/VolumePane.h"

#include "core/output/tables/AnswerRows.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/saving/PlainTime.h"
#include "ui/views/answers/AnswerTable.h"
#include "ui/views/answers/MinuteChart.h"
#include "ui/views/answers/ShareDelegate.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>

namespace redoscope::ui {
namespace {

using Cell = CellTableModel::Cell;

enum VolumeField { Name, Detail, Bytes, Count, Percent };

bool countsVectors(Breakdown breakdown) {
    return breakdown == Breakdown::Index || breakdown == Breakdown::Opcode;
}

/// An export does not tell the size of its redo.
std::uint64_t amountOf(const Volume& volume, const RedoVolume& all) {
    return all.total.bytes > 0 ? volume.bytes : volume.changes;
}

QString titleOf(Breakdown breakdown) {
    const QStringList titles{VolumePane::tr("Table"),   VolumePane::tr("Index"),  VolumePane::tr("User"),
                             VolumePane::tr("Program"), VolumePane::tr("Opcode"), VolumePane::tr("Statement"),
                             VolumePane::tr("Minute")};
    return titles[toNumber(breakdown)];
}

std::vector<CellTableModel::Heading> headingsOf(Breakdown by) {
    const bool vectors = countsVectors(by);
    const QString detail = by == Breakdown::Index ? VolumePane::tr("Table") : VolumePane::tr("Meaning");
    return {{titleOf(by)},
            {vectors ? detail : VolumePane::tr("Changes"), !vectors},
            {VolumePane::tr("Redo"), true},
            {vectors ? VolumePane::tr("Vectors") : VolumePane::tr("For indexes"), true},
            {VolumePane::tr("Share")}};
}

Cell nameOf(const VolumeShare& share, Breakdown breakdown) {
    if (!share.name.empty()) {
        const QString name = fromUtf8(share.name);
        return {.text = oneLine(share.name), .plain = breakdown == Breakdown::Minute ? plainTime(name) : name};
    }
    const bool ofSession = breakdown == Breakdown::User || breakdown == Breakdown::Program;
    return {ofSession ? VolumePane::tr("not logged") : VolumePane::tr("no row change"), ColorRole::Muted, true,
            ofSession
                ? VolumePane::tr("The logs do not tell who wrote this redo.")
                : VolumePane::tr("Upkeep of space and undo, block cleanouts, and transactions that change no row.")};
}

Cell cellOf(const VolumeShare& share, int field, Breakdown breakdown, const RedoVolume& all) {
    const Volume& volume = share.volume;
    switch (field) {
    case Name:
        return nameOf(share, breakdown);
    case Detail:
        if (countsVectors(breakdown)) {
            return {
                .text = translated(share.detail), .color = ColorRole::Muted, .plain = fromUtf8(share.detail.english())};
        }
        return AnswerTable::countCell(volume.changes);
    case Bytes:
        return all.total.bytes > 0 ? AnswerTable::sizeCell(volume.bytes) : Cell{};
    case Count:
        if (countsVectors(breakdown)) {
            return AnswerTable::countCell(volume.vectors);
        }
        return volume.indexBytes > 0 ? AnswerTable::sizeCell(volume.indexBytes) : Cell{.plain = qulonglong{0}};
    default: {
        const double percent = 100.0 * static_cast<double>(amountOf(volume, all)) /
                               static_cast<double>(std::max<std::uint64_t>(amountOf(all.total, all), 1));
        return {.text = VolumePane::tr("%1 %").arg(QLocale().toString(percent, 'f', 1)),
                .toolTip = share.condition.empty()
                               ? VolumePane::tr("No change is listed for this redo.")
                               : VolumePane::tr("Click to filter by %1").arg(oneLine(share.condition)),
                .plain = percent};
    }
    }
}

} // namespace

VolumePane::VolumePane(const Context& context)
    : AnswerPane(context), m_choices(new QButtonGroup(this)), m_chart(new MinuteChart),
      m_table(new AnswerTable(context, "volumeTable", tr("Redo by its cause"))) {
    setObjectName("volume");
    auto* controls = new QHBoxLayout;
    controls->addWidget(new Label(tr("By"), ColorRole::Muted));
    controls->addSpacing(4);
    for (std::uint8_t number = 0; number <= toNumber(Breakdown::Minute); ++number) {
        auto* choice = new QToolButton;
        choice->setObjectName("by-" + fromUtf8(toString(Breakdown{number})));
        choice->setText(titleOf(Breakdown{number}));
        choice->setCheckable(true);
        choice->setChecked(number == 0);
        choice->setAutoRaise(true);
        m_choices->addButton(choice, number);
        controls->addWidget(choice);
    }
    controls->addStretch();

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_chart);
    column->addWidget(m_table, 1);
    arrange(controls, content);
    setFocusProxy(m_table);

    m_table->allowSorting();
    const auto barOf = [this](const QModelIndex& index) {
        const Volume& volume = shares()[m_table->sourceRow(index)].volume;
        const auto largest = static_cast<double>(m_largest);
        return ShareDelegate::Bar{static_cast<double>(amountOf(volume, *m_volume)) / largest,
                                  static_cast<double>(volume.indexBytes) / largest};
    };
    m_table->setItemDelegateForColumn(Percent, new ShareDelegate(barOf, this));
    context.saver.offerExport(tr("redo volume"), *m_table);
    context.saver.offerPicture(tr("redo volume"), *m_table);
    context.saver.offerPicture(tr("redo over time"), *m_chart);

    connect(m_choices, &QButtonGroup::idClicked, this, &VolumePane::fill);
    connect(m_table, &AnswerTable::rowActivated, this, [this](std::size_t row) {
        if (isCurrent()) { // The second click of a double click is not meant for the next answer.
            this->context().state.narrow(shares()[row].condition);
        }
    });
    connect(m_chart, &MinuteChart::chosen, this, [state = &context.state](RedoTime first, RedoTime last) {
        state->setRange({.firstTime = first, .lastTime = last});
    });
}

Breakdown VolumePane::breakdown() const {
    return static_cast<Breakdown>(m_choices->checkedId());
}

AnswerPane::Question VolumePane::question() {
    return [this](const Inquiry& inquiry) {
        return [this, volume = std::make_shared<const RedoVolume>(measureRedo(inquiry))] {
            m_volume = volume;
            m_chart->setMinutes(volume->shares.at(Breakdown::Minute), volume->total.bytes > 0);
            fill();
        };
    };
}

void VolumePane::forget() {
    m_table->setContent({}, 0, {});
    m_volume = nullptr;
}

void VolumePane::fill() {
    if (m_volume == nullptr) {
        return;
    }
    fillTable();
    const Volume& total = m_volume->total;
    if (total.bytes == 0 && total.changes == 0) {
        showNothing(tr("No redo matches the filter"), tr("Change the filter, or go back with Alt+Left."));
    } else if (shares().empty()) {
        showNothing(tr("Nothing of this kind is in the redo shown"), tr("Choose another way to add it up."));
    } else if (total.bytes == 0) {
        showAnswer(tr("%1 changes. An export does not tell the size of their redo.", nullptr, plural(total.changes))
                       .arg(countText(total.changes)));
    } else {
        showAnswer(tr("%1 of records, %2 of it for indexes (pale), in %3 of logs. Click a row to filter.")
                       .arg(sizeText(total.bytes), sizeText(total.indexBytes), sizeText(m_volume->logBytes)));
    }
}

void VolumePane::fillTable() {
    const Breakdown by = breakdown();
    m_largest = 1;
    for (const VolumeShare& share : shares()) {
        m_largest = std::max(m_largest, amountOf(share.volume, *m_volume));
    }
    m_table->setContent([by] { return headingsOf(by); }, shares().size(),
                        [volume = m_volume, by](std::size_t row, int field) {
                            const VolumeShare& share = volume->shares.at(by)[row];
                            Cell cell = cellOf(share, field, by, *volume);
                            cell.condition = share.condition;
                            return cell;
                        });
}

} // namespace redoscope::ui
