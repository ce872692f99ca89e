#include "app/gui/annotate/detection/SpeciesLevels.h"

#include "engine/core/text/Text.h"
#include "engine/segment/levels/SongPower.h"
#include "widgets/common/PlainText.h"
#include "widgets/common/SettingsForm.h"
#include "widgets/detector/DetectorPanel.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace tymbal {
namespace {

constexpr double msPerSecond = 1000;

QString conventionText(SongConvention convention)
{
    const QString period = durationText(convention.syllablePeriodSeconds);
    const QString duration = durationText(convention.echemeDurationSeconds);
    if (convention.syllablePeriodSeconds > 0 && convention.echemeDurationSeconds > 0)
        return SpeciesLevels::tr("Syllables every %1, echemes of %2").arg(period, duration);
    if (convention.syllablePeriodSeconds > 0)
        return SpeciesLevels::tr("Syllables every %1").arg(period);
    return convention.echemeDurationSeconds > 0 ? SpeciesLevels::tr("Echemes of %1").arg(duration)
                                                : SpeciesLevels::tr("Levels chosen from the sound");
}

MethodInfo conventionForm()
{
    const QString unit = SpeciesLevels::tr("ms");
    const double most = SongConvention::longestSeconds * msPerSecond;
    return {.parameters = {{"period", SpeciesLevels::tr("Syllable period"), unit,
                            SpeciesLevels::tr("About how long it is from one syllable's onset to the next."), 0, 0,
                            most, 1, true},
                           {"duration", SpeciesLevels::tr("Echeme duration"), unit,
                            SpeciesLevels::tr("About how long an echeme lasts."), 0, 0, most, 1, true}}};
}

} // namespace

SpeciesLevels::SpeciesLevels(const AnnotateContext& context, DetectorPanel& panel, QMenu* menu)
    : QObject(&context.workspace), m_context(context), m_panel(panel)
{
    MenuActions& actions = m_context.actions;
    QMenu* own = menu->addMenu(tr("L&evels of This Species"));
    actions.add(own, "selectedAreSyllables", tr("The Selected Segments Are Its &Syllables"), {}, Need::Segments,
                [this] { takeFromSelected(SongLevel::Syllable); });
    actions.add(own, "selectedAreEchemes", tr("The Selected Segments Are Its &Echemes"), {}, Need::Segments,
                [this] { takeFromSelected(SongLevel::Echeme); });
    actions.add(own, "typeLevels", tr("&Type Their Times…"), {}, Need::Recording, [this] { type(); });
    actions.add(own, "automaticLevels", tr("&Choose Them from the Sound"), {}, Need::Recording,
                [this] { keep(neededSpecies(), {}); });
    panel.setLevelsMenu(own);

    const Document& document = m_context.document;
    connect(&document, &Document::reset, this, [this, &document] {
        m_conventions = document.project() ? SongConventions(*document.project()) : SongConventions();
    });
    connect(&document, &Document::currentChanged, this, &SpeciesLevels::show);
    connect(&document, &Document::changed, this, [this, &document](const Delta& delta) {
        if (m_conventions.follow(delta, document.collection().labels))
            m_context.document.setValue(SongConventions::valueName, m_conventions.text());
        show();
    });
    connect(&panel, &DetectorPanel::visibilityChanged, this, &SpeciesLevels::show, Qt::QueuedConnection);
}

QString SpeciesLevels::species() const
{
    const Document& document = m_context.document;
    return document.current() ? document.collection().labels.nameOf(speciesOf(*document.current(), document.segments()))
                              : QString();
}

QString SpeciesLevels::neededSpecies() const
{
    if (species().isEmpty())
        throw UsageError(tr("Levels are kept for a species. Give this recording or its segments a label first."));
    return species();
}

void SpeciesLevels::takeFromSelected(SongLevel level)
{
    const QString name = neededSpecies();
    const std::vector<const Segment*> selected = m_context.document.selectedSegments();
    std::vector<FrameRange> ranges;
    for (const Segment* segment : selected) {
        if (segment->tier != selected.front()->tier)
            throw UsageError(tr("Select segments of one tier only."));
        ranges.push_back(segment->span.range);
    }
    ranges = joinedAcross(0, ranges);
    if (level == SongLevel::Syllable && ranges.size() < 2)
        throw UsageError(tr("Select two or more syllables in a row, so that they have a period."));
    const auto seconds = [&](double frames) {
        return std::min(frames / m_context.document.current()->format.sampleRate, SongConvention::longestSeconds);
    };
    SongConvention convention = m_conventions.of(name);
    if (level == SongLevel::Syllable)
        convention.syllablePeriodSeconds = seconds(typicalPeriod(ranges));
    else
        convention.echemeDurationSeconds = seconds(typicalLength(ranges));
    keep(name, convention);
}

void SpeciesLevels::type()
{
    const QString name = neededSpecies();
    const SongConvention old = m_conventions.of(name);
    QDialog dialog(&m_context.workspace);
    dialog.setWindowTitle(tr("Levels of This Species"));
    QLabel* text = plainLabel(tr("In every recording of %1, the rhythms nearest to these times are taken as syllables "
                                 "and echemes. Rough figures will do.")
                                  .arg(name));
    text->setWordWrap(true);
    const MethodInfo info = conventionForm();
    auto* form = new SettingsForm(info);
    form->setSettings(
        {{"period", old.syllablePeriodSeconds * msPerSecond}, {"duration", old.echemeDurationSeconds * msPerSecond}});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* widget : QList<QWidget*>{text, form, buttons})
        layout->addWidget(widget);
    if (dialog.exec() == QDialog::Accepted) {
        const Settings typed = info.complete(form->settings());
        keep(name, {typed.at("period") / msPerSecond, typed.at("duration") / msPerSecond});
    }
}

void SpeciesLevels::keep(const QString& species, SongConvention convention)
{
    m_conventions.set(species, convention);
    m_context.document.setValue(SongConventions::valueName, m_conventions.text(), [=, this] {
        m_context.say(
            tr("%1, in every recording of %2. Detect again to use this.").arg(conventionText(convention), species));
    });
    show();
}

void SpeciesLevels::show()
{
    if (!m_panel.isVisible())
        return;
    m_panel.setLevelsText(conventionText(current()));
    emit changed();
}

} // namespace tymbal
