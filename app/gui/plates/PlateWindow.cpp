#include "app/gui/plates/PlateWindow.h"

#include "app/gui/dialogs/Prompts.h"
#include "app/gui/plates/PlateToolBar.h"
#include "engine/core/Files.h"
#include "engine/plate/PlateEdits.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/PlainText.h"
#include "widgets/export/FigureFile.h"
#include "widgets/export/Saving.h"
#include "widgets/plate/drawing/PlateCaption.h"
#include "widgets/plate/editor/PageForm.h"
#include "widgets/plate/editor/PanelForm.h"
#include "widgets/plate/editor/PlatePreview.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTextEdit>

namespace tymbal {
namespace {

/// About what a journal's page has room for, above a caption.
constexpr int pageHeightMm = 240;

QString htmlOf(const StyledText& text)
{
    return "<meta charset=\"utf-8\"><p>" + text.markup("<i>", "</i>") + "</p>";
}

} // namespace

PlateWindow::PlateWindow(const AnnotateContext& context)
    : QWidget(&context.workspace, Qt::Window),
      m_context(context),
      m_shelf(context.document),
      m_sources(context, m_shelf),
      m_bar(new PlateToolBar(m_shelf, m_sources, *this)),
      m_banner(new Banner),
      m_pages(new QStackedWidget),
      m_empty(new EmptyState),
      m_scroll(new QScrollArea),
      m_preview(new PlatePreview),
      m_caption(new QTextEdit),
      m_forms(new QTabWidget),
      m_panelForm(new PanelForm),
      m_pageForm(new PageForm),
      m_state(plainLabel()),
      m_copy(new QPushButton(tr("&Copy Caption"))),
      m_save(new QPushButton(tr("&Save…")))
{
    setWindowTitle(tr("Plates"));
    setAttribute(Qt::WA_QuitOnClose, false);
    arrange();
    addSoundCommands();
    connectEditors();
    connect(m_copy, &QPushButton::clicked, this, &PlateWindow::copyCaption);
    connect(m_save, &QPushButton::clicked, this, &PlateWindow::save);
    connect(&m_shelf, &PlateShelf::changed, this, &PlateWindow::showPlate);
    connect(&m_sources, &PlateSources::busyChanged, this, &PlateWindow::showPlate);
    connect(&m_sources, &PlateSources::notice, m_banner, &Banner::post);
    connect(&context.document, &Document::changed, this, [this](const Delta& delta) {
        if (delta.recordings.empty() && delta.labels.empty())
            return;
        m_panelForm->setRecordings(m_context.document.collection());
        showPlate();
    });
    connect(&context.document, &Document::failed, this,
            [this](const QString& message) { m_banner->post({.text = message, .warning = true}); });
    m_panelForm->setRecordings(context.document.collection());
    resize(QSize(1280, 900).boundedTo(screen()->availableSize() - QSize(40, 50)));
    showPlate();
}

PlateWindow::~PlateWindow()
{
    // A box that loses the focus commits what was typed in it, which must happen while the shelf exists.
    hide();
}

void PlateWindow::present()
{
    // Audio may have been found or changed with no announcement.
    m_shelf.select(m_shelf.state().current, m_shelf.state().place);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    m_preview->setFocus();
}

void PlateWindow::arrange()
{
    for (const auto& [text, id] :
         {std::pair(tr("Make the Usual Plate"), "usualPlate"), std::pair(tr("Choose the Species…"), "plateOfSome"),
          std::pair(tr("Add the Recording in Annotate"), "addRecordingRow")}) {
        m_starters << m_empty->addButton(text);
        m_starters.last()->setObjectName(id + QString("Button"));
        connect(m_starters.last(), &QPushButton::clicked, m_bar->findChild<QAction*>(id), &QAction::trigger);
    }
    m_scroll->setWidget(m_preview);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_caption->setObjectName("plateCaption");
    m_caption->setAccessibleName(tr("Caption"));
    m_caption->setReadOnly(true);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(
        rememberedSplitter("plates/captionSplit", Qt::Vertical, {{m_scroll, 540, true}, {m_caption, 84}}));
    m_forms->setDocumentMode(true);
    m_forms->addTab(scrolling({m_panelForm, hintLabel(tr("Drag a panel or a bracket to move it in time."))}),
                    tr("Panel"));
    m_forms->addTab(scrolling({m_pageForm}), tr("Page"));
    m_state->setObjectName("plateState");
    m_state->setWordWrap(true);
    m_copy->setObjectName("copyCaption");
    m_save->setObjectName("savePlate");

    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(9, 6, 9, 6);
    foot->setSpacing(6);
    foot->addWidget(m_state, 1);
    foot->addWidget(m_copy);
    foot->addWidget(m_save);
    auto* all = new QVBoxLayout(this);
    all->setContentsMargins({});
    all->setSpacing(0);
    all->addWidget(m_bar);
    all->addWidget(m_banner);
    all->addWidget(rememberedSplitter("plates/split", Qt::Horizontal, {{m_pages, 960, true}, {m_forms, 320}}), 1);
    all->addLayout(foot);
}

void PlateWindow::addSoundCommands()
{
    using Needs = PlateToolBar::Needs;
    QMenu* menu = m_bar->panelMenu();
    m_bar->addSeparator();
    m_play = m_bar->add(m_bar, "playPanel", tr("&Play It"), Qt::Key_Space, Needs::Panel, [this] { play(); });
    m_play->setIcon(icon(Glyph::Play));
    menu->addAction(m_play);
    m_bar->add(menu, "chooseAgain", tr("&Choose Its Row's Stretches Again"), {}, Needs::Panel,
               [this] { m_sources.chooseFrom(chosenSound().recording.id, m_panelForm->sound()); });
    QAction* open = m_bar->add(menu, "openPanel", tr("Show It in &Annotate"), {}, Needs::Panel, [this] {
        emit m_context.workspace.openRequested(chosenSound().recording.id, chosenSound().span());
        m_context.workspace.window()->raise();
        m_context.workspace.activateWindow();
    });
    connect(m_preview, &PlatePreview::activated, open, &QAction::trigger);
    m_bar->add(this, "closePlates", tr("Close"), QKeySequence("Ctrl+W"), Needs::Nothing, [this] { close(); });
    m_preview->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_preview, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint position) { menu->popup(m_preview->mapToGlobal(position)); });

    const Player& player = m_context.player;
    connect(&player, &Player::positionChanged, this, [this](Frame frame) {
        if (isVisible() && m_shelf.panel() && m_context.player.path() == chosenSound().recording.path)
            m_preview->setPlayhead(frame);
    });
    connect(&player, &Player::stateChanged, this, [this](bool playing) {
        m_play->setIcon(icon(playing ? Glyph::Stop : Glyph::Play));
        m_preview->setPlayhead({});
    });
    connect(&player, &Player::failed, this, [this](const QString& message) {
        if (isActiveWindow())
            m_state->setText(message);
    });
}

void PlateWindow::connectEditors()
{
    const auto edit = [this](const PlateEdit& change, const QString& field) {
        if (m_shelf.plate())
            m_shelf.edit([&](PlateShelf::State& state) { change(state.plates[state.current]); }, field);
    };
    connect(m_pageForm, &PlateForm::edited, this, edit);
    connect(m_panelForm, &PlateForm::edited, this, [this, edit](const PlateEdit& change, const QString& field) {
        if (m_shelf.panel())
            edit(change, field);
    });
    connect(m_panelForm, &PanelForm::recordingChosen, this,
            [this](RecordingId recording) { m_sources.chooseFrom(recording, m_panelForm->sound()); });
    connect(m_preview, &PlatePreview::selected, this,
            [this](PanelPlace place) { m_shelf.select(m_shelf.state().current, place); });
    connect(m_preview, &PlatePreview::moved, this, [edit](PanelPlace place, Frame start) {
        edit([&](Plate& plate) { moveSound(plate, place, 0, start); }, {});
    });
    connect(m_preview, &PlatePreview::drawn, this, &PlateWindow::showSheet);
    connect(m_preview, &PlatePreview::failed, m_state, &QLabel::setText);
}

void PlateWindow::showPlate()
{
    const Plate* plate = m_shelf.plate();
    m_bar->refresh();
    m_pages->setCurrentIndex(m_shelf.panel() ? 1 : 0);
    m_forms->setVisible(m_shelf.panel());
    m_empty->setText(m_sources.isBusy() ? tr("Choosing stretches of song…")
                     : plate            ? tr("This plate is empty")
                                        : tr("This project has no plate yet"),
                     tr("The usual plate has a row for each species, with oscillograms at three time scales. "
                        "You can then change anything on it."));
    for (QPushButton* button : m_starters)
        button->setEnabled(!m_sources.isBusy());
    if (m_shelf.panel()) {
        m_pageForm->setPlate(*plate);
        m_panelForm->setPanel(*plate, m_shelf.state().place);
    }
    m_preview->setPlate(plate ? *plate : Plate(), m_shelf.state().place);
    showSheet();
}

void PlateWindow::showSheet()
{
    const std::shared_ptr<const PlateSheet> sheet = m_preview->sheet();
    const bool whole = sheet && m_shelf.panel() && sheet->failure().isEmpty();
    m_copy->setEnabled(whole);
    m_save->setEnabled(m_shelf.panel() && (!sheet || whole));
    if (!m_shelf.panel())
        return m_state->clear();
    if (!sheet)
        return m_state->setText(tr("Drawing…"));
    m_caption->setHtml(whole ? htmlOf(captionOf(*sheet)) : QString());
    const int heightMm = qRound(sheet->layout.size.height() * 25.4 / 72);
    const QString size =
        heightMm > pageHeightMm ? tr("%1 × %2 mm, which is higher than most journals' pages") : tr("%1 × %2 mm");
    m_state->setText(m_sources.isBusy() ? tr("Choosing stretches of song…")
                     : whole            ? size.arg(sheet->plate.page.widthMm).arg(heightMm)
                                        : sheet->failure());
    if (std::exchange(m_revealed, m_shelf.state().place) != m_shelf.state().place && !QApplication::mouseButtons()) {
        const QRect area = m_preview->areaOf(m_shelf.state().place);
        m_scroll->ensureVisible(area.center().x(), area.center().y(), 0, area.height() / 2 + 70);
    }
}

const PlateSound& PlateWindow::chosenSound() const
{
    return m_shelf.panel()->sounds[m_panelForm->sound()];
}

void PlateWindow::play()
{
    if (m_context.player.isPlaying())
        m_context.player.stop();
    else
        m_context.player.play(chosenSound().filtered(), chosenSound().span());
}

void PlateWindow::copyCaption()
{
    const std::shared_ptr<const PlateSheet> sheet = m_preview->sheet();
    if (!sheet)
        return;
    const StyledText caption = captionOf(*sheet);
    auto* copied = new QMimeData;
    copied->setText(caption.plain());
    copied->setHtml(htmlOf(caption));
    QApplication::clipboard()->setMimeData(copied);
    m_state->setText(tr("The caption is copied, with its italics."));
}

void PlateWindow::save()
{
    m_preview->setFocus();
    // After a dot, the rest of the name would pass for an ending.
    const QString path = askFileToSave(this, tr("Save Plate"), safeFileName(m_shelf.plate()->name).replace('.', '_'),
                                       figureNameFilters());
    if (path.isEmpty() || !m_shelf.plate())
        return;
    const auto write = [path, plate = *m_shelf.plate(), drawn = m_preview->sheet()] {
        PlateSheet::of(plate, drawn.get(), Progress()).save(path);
    };
    saveWhileDisabled(
        *this, m_saving, write, [this, path] { m_state->setText(tr("Wrote %1.").arg(path)); },
        std::bind_front(showError, this));
}

} // namespace tymbal
