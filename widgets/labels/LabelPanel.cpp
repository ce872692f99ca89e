#include "widgets/labels/LabelPanel.h"

#include "engine/core/text/Terms.h"
#include "engine/edit/LabelPlanner.h"
#include "widgets/common/Icons.h"
#include "widgets/common/PlainText.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace tymbal {
namespace {

enum TreeColumn { Name, Key, Count };
constexpr int spellingRole = Qt::UserRole + 1;

/// Under its genus, "Gryllus campestris" is "G. campestris", which leaves room for what tells species apart.
QString shortName(const Label& label, const LabelTree& labels)
{
    const QString genus = labels.nameOf(label.parent);
    return genus.size() > 2 && label.name.startsWith(genus + ' ') ? genus.front() + ('.' + label.name.mid(genus.size()))
                                                                  : label.name;
}

LabelId idOf(const QTreeWidgetItem* item)
{
    return item ? LabelId(item->data(Name, Qt::UserRole).toLongLong()) : LabelId::None;
}

/// Lower is better: the very name, a name whose words start with those typed ("g cam"), then any that holds them.
/// A label with none below it comes before its genus. Nothing where they do not match.
std::optional<int> rankOf(const QTreeWidgetItem& item, const QString& typed)
{
    const QString name = item.data(Name, spellingRole).toString();
    const QStringList words = typed.split(' ');
    const int inner = item.childCount() > 0 ? 1 : 0;
    if (name == typed)
        return 0;
    if (std::ranges::all_of(words, [&](const QString& word) { return (' ' + name).contains(' ' + word); }))
        return 1 + inner;
    if (std::ranges::all_of(words, [&](const QString& word) { return name.contains(word); }))
        return 3 + inner;
    return std::nullopt;
}

} // namespace

LabelPanel::LabelPanel(QWidget* parent)
    : QWidget(parent), m_field(new QLineEdit), m_apply(new QToolButton), m_hint(hintLabel()), m_tree(new QTreeWidget)
{
    m_field->setObjectName("labelField");
    m_field->setPlaceholderText(tr("Find or add a label (T)"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->installEventFilter(this);
    setFocusProxy(m_field);
    m_hint->setContentsMargins(6, 0, 6, 4);

    m_tree->setObjectName("labelTree");
    m_tree->setAccessibleName(tr("Labels"));
    m_tree->setHeaderLabels({tr("Label"), tr("Key"), tr("Used")});
    m_tree->headerItem()->setToolTip(Key, tr("The number key that gives this label"));
    m_tree->headerItem()->setToolTip(Count, tr("Confirmed segments, and whole recordings, that have this label"));
    m_tree->headerItem()->setTextAlignment(Key, Qt::AlignCenter);
    m_tree->headerItem()->setTextAlignment(Count, Qt::AlignRight | Qt::AlignVCenter);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    m_tree->header()->setMinimumSectionSize(20);
    m_tree->setColumnWidth(Key, fontMetrics().horizontalAdvance(tr("Key")) + 12);
    m_tree->setColumnWidth(Count, fontMetrics().horizontalAdvance("000000") + 4);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setFocusPolicy(Qt::NoFocus);
    m_tree->setIndentation(11);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setIconSize({11, 11});
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 4, 4, 4);
    top->setSpacing(4);
    top->addWidget(m_field);
    top->addWidget(m_apply);
    layout->addLayout(top);
    layout->addWidget(m_hint);
    layout->addWidget(m_tree, 1);

    connect(m_field, &QLineEdit::textChanged, this, &LabelPanel::filter);
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        const LabelId id = idOf(item);
        finish();
        emit marked(id);
    });
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this,
            [this](QTreeWidgetItem* item) { emit editRequested(idOf(item)); });
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        emit menuRequested(idOf(m_tree->itemAt(position)), m_tree->viewport()->mapToGlobal(position));
    });
    filter();
}

void LabelPanel::showLabels(const LabelTree& labels)
{
    std::vector<LabelId> collapsed;
    for (const auto& [id, item] : m_items) {
        if (item->childCount() > 0 && !item->isExpanded())
            collapsed.push_back(id);
    }
    m_items.clear();
    m_matches.clear();
    m_tree->clear();
    bool nested = false;
    for (const LabelId id : labels.inOrder()) {
        const Label& label = *labels.find(id);
        nested |= label.parent != LabelId::None;
        auto* item = new QTreeWidgetItem(
            QStringList{shortName(label, labels), label.key > 0 ? QString::number(label.key) : QString()});
        item->setData(Name, Qt::UserRole, static_cast<qint64>(number(id)));
        item->setData(Name, spellingRole, spellingKey(label.name));
        item->setIcon(Name, swatch(QColor(label.colour)));
        item->setToolTip(Name, toolTipText(label.rank.isEmpty()
                                               ? label.name
                                               : QString("%1 (%2)").arg(label.name, termText(Term::Rank, label.rank))));
        item->setTextAlignment(Key, Qt::AlignCenter);
        item->setTextAlignment(Count, Qt::AlignRight | Qt::AlignVCenter);
        item->setSizeHint(Key, {0, fontMetrics().height() + 5});
        (label.parent == LabelId::None ? m_tree->invisibleRootItem() : m_items.at(label.parent))->addChild(item);
        m_items[id] = item;
    }
    m_tree->setRootIsDecorated(nested);
    m_tree->expandAll();
    for (const LabelId id : collapsed) {
        if (m_items.contains(id))
            m_items[id]->setExpanded(false);
    }
    filter();
}

void LabelPanel::showCounts(const std::function<qint64(LabelId)>& usesOf)
{
    for (const auto& [id, item] : m_items) {
        const qint64 count = usesOf(id);
        item->setText(Count, count > 0 ? QString::number(count) : QString());
    }
}

void LabelPanel::setApplyAction(QAction* action)
{
    m_apply->setDefaultAction(action);
    m_apply->setFocusPolicy(Qt::NoFocus);
}

void LabelPanel::showActive(LabelId id)
{
    m_active = id;
    showCandidate();
}

void LabelPanel::startTyping()
{
    m_field->setFocus();
    m_field->selectAll();
}

bool LabelPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    switch (press->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        accept(press->modifiers().testFlag(Qt::ShiftModifier));
        return true;
    case Qt::Key_Escape:
        finish();
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (!m_matches.empty())
            m_candidate = (m_candidate + (press->key() == Qt::Key_Down ? 1 : m_matches.size() - 1)) % m_matches.size();
        showCandidate();
        return true;
    default:
        return false;
    }
}

void LabelPanel::filter()
{
    const QString typed = spellingKey(m_field->text());
    std::multimap<int, QTreeWidgetItem*> ranked;
    for (QTreeWidgetItemIterator each(m_tree); *each; ++each) {
        const std::optional<int> rank = typed.isEmpty() ? std::nullopt : rankOf(**each, typed);
        (*each)->setHidden(!typed.isEmpty());
        if (rank)
            ranked.emplace(*rank, *each);
    }
    m_matches.clear();
    for (const auto& [rank, match] : ranked) {
        m_matches << match;
        for (QTreeWidgetItem* item = match; item; item = item->parent())
            item->setHidden(false);
    }
    m_candidate = 0;
    showCandidate();
}

void LabelPanel::showCandidate()
{
    const QString typed = m_field->text().simplified();
    QTreeWidgetItem* item =
        typed.isEmpty() && m_items.contains(m_active) ? m_items[m_active] : m_matches.value(m_candidate);
    m_tree->setCurrentItem(item);
    if (item)
        m_tree->scrollToItem(item);

    QString hint = m_items.empty()
                       ? tr("Type a species or class above, and press Enter. It gets a colour and a number key.")
                       : QString();
    if (!typed.isEmpty() && !item)
        hint = tr("Enter adds “%1”.").arg(typed);
    else if (!typed.isEmpty() && m_matches.first()->data(Name, spellingRole) != spellingKey(typed))
        hint = tr("Enter takes the marked label; Shift+Enter adds “%1”.").arg(typed);
    m_hint->setText(hint);
    m_hint->setVisible(!hint.isEmpty());
}

void LabelPanel::accept(bool asNew)
{
    const QString typed = m_field->text().simplified();
    const LabelId candidate = asNew ? LabelId::None : idOf(m_matches.value(m_candidate));
    finish();
    if (candidate != LabelId::None)
        emit chosen(candidate);
    else if (!typed.isEmpty())
        emit named(typed);
}

void LabelPanel::finish()
{
    m_field->clear();
    emit finished();
}

} // namespace tymbal
