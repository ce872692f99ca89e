#include "app/cli/ManifestInput.h"

#include "app/cli/ColumnInput.h"

namespace tymbal::cli {

QCommandLineOption options::manifestColumns()
{
    return columns("column", manifestRoles());
}

ChosenColumns manifestColumnsOf(const Arguments& arguments, const QString& option)
{
    return chosenColumns(arguments, option, manifestRoles());
}

Scan scanForFiles(const QStringList& sources, const ChosenColumns& columns, const Progress& progress)
{
    return scanSources(sources, Grouping::ByFile, progress, {}, {leavingOutAllButFiles(columns)});
}

void sayColumns(Console& console, const std::vector<ManifestReport>& manifests, const QString& option)
{
    for (const ManifestReport& manifest : manifests) {
        console.say(manifest.summary);
        if (manifest.guesses.isEmpty())
            continue;
        QStringList ways;
        for (const ColumnPreview::Offer& offer : manifest.columns.offers) {
            if (offer.id == "confidence" || (offer.id == "status" && offer.column >= 0))
                ways << QString("--%1 %2=none").arg(option, offer.id);
        }
        console.say(QObject::tr("Warning: %1 If a person has checked them all, add \"%2\".")
                        .arg(manifest.guesses, ways.join(' ')));
    }
}

} // namespace tymbal::cli
