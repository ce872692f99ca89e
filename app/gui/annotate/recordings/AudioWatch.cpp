#include "app/gui/annotate/recordings/AudioWatch.h"

#include "engine/core/text/Text.h"
#include "engine/import/ChangedAudio.h"
#include "widgets/tiles/TileGrid.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace tymbal {
namespace {

QString namesOf(QStringList paths)
{
    for (QString& path : paths)
        path = path.section('/', -1);
    return listed(paths);
}

} // namespace

AudioWatch::AudioWatch(const AnnotateContext& context, std::function<void()> locate)
    : QObject(&context.workspace), m_context(context), m_locate(std::move(locate))
{
    const Document& document = m_context.document;
    connect(&document, &Document::reset, this, [this] {
        m_missing = 0;
        forgetPictures();
        check();
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            check();
    });
    connect(&document, &Document::changed, this, [this](const Delta& delta) {
        const auto& [before, after] = delta.recordings;
        // The search for moved audio has said what is still missing.
        if (before.size() == after.size() &&
            !std::ranges::equal(before, after, {}, &Recording::path, &Recording::path)) {
            m_missing = std::numeric_limits<qsizetype>::max();
            check();
        }
    });
    connect(&document, &Document::currentChanged, this, [&, this] {
        if (document.current() && QFileInfo::exists(document.current()->path) && stampDiffers(*document.current()))
            check();
    });
}

void AudioWatch::check()
{
    m_jobs.cancelAll();
    ++m_checks;
    if (!m_context.document.project())
        return;
    m_jobs.start(
        Runner::Background,
        [collection = m_context.document.collection()](const Progress& progress) {
            return checkAudio(collection, progress);
        },
        [this, number = m_checks](const AudioCheck& check) {
            m_context.document.queue().post([=, this] {
                if (number == m_checks)
                    take(check);
            });
        },
        [this](const QString& message) { m_context.say(message); });
}

void AudioWatch::take(const AudioCheck& check)
{
    Delta delta = adoptAudio(*m_context.document.project(), check);
    const bool soundChanged = !delta.recordings.before.empty();
    m_context.document.amend(std::move(delta));
    m_context.document.inTurn([=, this] { tellOf(check, soundChanged); });
}

void AudioWatch::tellOf(const AudioCheck& check, bool soundChanged)
{
    if (soundChanged || check.missing.size() < m_missing)
        forgetPictures();
    if (check.missing.size() > std::exchange(m_missing, check.missing.size()))
        tellOfMissing(check.missing);
    if (const QStringList changed = check.changed(); !changed.empty()) {
        m_context.tell(
            {.text = tr("Audio has changed on disk: %1. The new sound is shown and measured. Its segments were "
                        "kept, so check that they still fit.")
                         .arg(namesOf(changed)),
             .details = changed,
             .warning = true});
    }
}

void AudioWatch::tellOfMissing(const QStringList& paths)
{
    m_context.tell({.text = counted(paths.size(), tr("%1 audio file is not where it was. Its labels are safe."),
                                    tr("%1 audio files are not where they were. Their labels are safe.")),
                    .details = paths,
                    .warning = true,
                    .actionText = tr("Locate…"),
                    .action = m_locate});
}

void AudioWatch::forgetPictures() const
{
    for (TileGrid* grid : m_context.workspace.window()->findChildren<TileGrid*>())
        grid->forgetPictures();
}

} // namespace tymbal
