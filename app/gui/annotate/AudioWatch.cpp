#include "AudioWatch.h"

#include "ChangedAudio.h"
#include "Text.h"
#include "TileGrid.h"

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

AudioWatch::AudioWatch(const Desk& desk, std::function<void()> locate)
    : QObject(&desk.workspace), m_desk(desk), m_locate(std::move(locate))
{
    const Document& document = m_desk.document;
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
    if (!m_desk.document.project())
        return;
    m_jobs.start(
        DisplayJobs::Background,
        [collection = m_desk.document.collection()](const Progress& progress) {
            return checkAudio(collection, progress);
        },
        [this](const AudioCheck& check) { m_desk.commands.guard([&] { take(check); }); },
        [this](const QString& message) { m_desk.say(message); });
}

void AudioWatch::take(const AudioCheck& check)
{
    const Delta delta = adoptAudio(*m_desk.document.project(), check);
    m_desk.document.amend(delta);
    if (!delta.recordings.before.empty() || check.missing.size() < m_missing)
        forgetPictures();
    if (check.missing.size() > std::exchange(m_missing, check.missing.size()))
        tellOfMissing(check.missing);
    if (const QStringList changed = check.changed(); !changed.empty()) {
        m_desk.tell({.text = tr("Audio has changed on disk: %1. The new sound is shown and measured. Its segments were "
                                "kept, so check that they still fit.")
                                 .arg(namesOf(changed)),
                     .details = changed,
                     .warning = true});
    }
}

void AudioWatch::tellOfMissing(const QStringList& paths)
{
    m_desk.tell({.text = counted(paths.size(), tr("%1 audio file is not where it was. Its labels are safe."),
                                 tr("%1 audio files are not where they were. Their labels are safe.")),
                 .details = paths,
                 .warning = true,
                 .actionText = tr("Locate…"),
                 .action = m_locate});
}

void AudioWatch::forgetPictures() const
{
    for (TileGrid* grid : m_desk.workspace.window()->findChildren<TileGrid*>())
        grid->forgetPictures();
}

} // namespace tymbal
