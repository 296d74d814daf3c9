#include "panels/weight_browser.h"

#include "theme/wording.h"

#include "marginalia/chain/crf_features.h"

namespace marginalia::ui {

WeightBrowser::WeightBrowser(Player& player)
    : m_player(player)
    , m_caption(makeCaption({}))
    , m_text(new QLineEdit)
    , m_label(new QComboBox)
    , m_order(new QComboBox)
    , m_list(new BarList)
{
    m_text->setObjectName("weightSearch");
    describe(m_text, tr("Search the weights"));
    m_text->setPlaceholderText(tr("Search the attributes"));
    m_text->setClearButtonEnabled(true);
    describe(m_label, tr("Label of the weights"));
    describe(m_order, tr("Order of the weights"));
    m_order->addItems({tr("Largest first"), tr("Most for"), tr("Most against"), tr("By name"), tr("Edited only")});
    m_list->setObjectName("weights");
    m_list->setAccessibleName(tr("Weights"));
    m_list->setFixedHeight(8 * BarList::rowPitch);
    auto* choices = makeLayout<QHBoxLayout>(nullptr, 6);
    for (QComboBox* box : {m_label, m_order}) {
        box->setProperty("role", "small");
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choices->addWidget(box, 1);
        connect(box, &QComboBox::activated, this, &WeightBrowser::search);
    }
    auto* layout = makeLayout<QVBoxLayout>(this, 6);
    layout->addWidget(m_caption);
    layout->addWidget(m_text);
    layout->addLayout(choices);
    layout->addWidget(m_list);

    // A weight that is being dragged stays in its row until it rests.
    m_resort.setSingleShot(true);
    m_resort.setInterval(600);
    m_resort.callOnTimeout(this, &WeightBrowser::search);
    connect(m_text, &QLineEdit::textChanged, this, &WeightBrowser::search);
    connect(m_list, &BarList::chosen, this,
            [this](int row) { m_player.follow(TableCell{crfStateTable, m_found[row]}); });
    connect(&player.document(), &Document::changed, this, &WeightBrowser::readDocument);
}

void WeightBrowser::showEvent(QShowEvent*)
{
    readDocument();
}

void WeightBrowser::readDocument()
{
    const auto* before = m_searched ? &std::get<TrainedCrf>(*m_searched) : nullptr;
    if (before && &*before->attributes == &*model().attributes) {
        if (before->stateWeights.values().data() != model().stateWeights.values().data() && isVisible())
            m_resort.start();
        m_list->viewport()->update();
        return;
    }
    m_job.cancel();
    m_searched.reset();
    showFound({}, 0.0);
    m_label->clear();
    m_label->addItem(tr("All labels"));
    for (const std::string& label : model().labels)
        m_label->addItem(fromUtf8(label));
    if (isVisible())
        search();
}

void WeightBrowser::search()
{
    const bool wantsEdited = m_order->currentIndex() == m_order->count() - 1;
    const WeightQuery query{m_text->text().toStdString(),
                            m_label->currentIndex() > 0 ? std::optional(m_label->currentIndex() - 1) : std::nullopt,
                            wantsEdited ? WeightOrder::Largest : static_cast<WeightOrder>(m_order->currentIndex())};
    const bool isNew = std::exchange(m_query, query) != query;
    m_searched = m_player.document().snapshot();
    const Table* opened = m_player.document().openedWeights(crfStateTable);
    const auto work = [this, query, isNew, wantsEdited, snapshot = m_searched,
                       before =
                           opened ? *opened : model().stateWeights](const Progress& progress) -> BackgroundJob::Finish {
        const auto& crf = std::get<TrainedCrf>(*snapshot);
        const auto found = std::make_shared<std::vector<std::uint32_t>>(findWeights(crf, query, progress));
        if (wantsEdited)
            std::erase_if(*found, [&](std::uint32_t weight) { return before[weight] == crf.stateWeights[weight]; });
        double largest = 0.0;
        for (const std::uint32_t weight : *found)
            largest = std::max(largest,
                               standsForForbidden(crf.stateWeights[weight]) ? 0.0 : std::abs(crf.stateWeights[weight]));
        return [this, found, largest, isNew] {
            showFound(std::move(*found), largest);
            if (isNew)
                m_list->rewind();
        };
    };
    m_job.start(
        work, [this](const Error& failure) { emit m_player.document().noticed({failure.message(), true}); },
        std::chrono::milliseconds(3));
    if (m_job.isRunning())
        m_caption->setText(tr("Weights: searching…"));
}

void WeightBrowser::showFound(std::vector<std::uint32_t> weights, double largest)
{
    m_found = std::move(weights);
    const QString all = numberText(static_cast<double>(model().stateWeights.size()));
    m_caption->setText(m_found.size() == model().stateWeights.size()
                           ? tr("%1 weights of attributes").arg(all)
                           : tr("%1 of %2 weights").arg(numberText(static_cast<double>(m_found.size())), all));
    const auto rowAt = [this](int row) {
        return BarList::Row{fromUtf8(attributeName(model(), m_found[row])), fromUtf8(slotName(model(), m_found[row])),
                            model().stateWeights[m_found[row]], tr("Click to edit this attribute’s weights.")};
    };
    m_list->setRows({static_cast<int>(m_found.size()), rowAt, largest});
}

} // namespace marginalia::ui
