#include "app/gui/projects/SubFolders.h"

#include "engine/core/text/Text.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/import/FolderListing.h"
#include "engine/store/project/Project.h"
#include "engine/survey/sites/SiteNames.h"
#include "widgets/common/PlainText.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace tymbal {
namespace {

constexpr int mostNames = 8;

FolderReading asSites()
{
    return {.namesLabels = false, .siteOf = siteOf};
}

FolderReading asNeither()
{
    return {.namesLabels = false};
}

/// Nothing where the manifest, if there is one, leaves it open. One that cannot be read is reported by the scan.
std::optional<FolderReading> readingOfManifest(const QDir& folder)
{
    std::vector<ManifestEntry> entries;
    try {
        entries = readManifest(folder.filePath("manifest.csv")).entries;
    } catch (const FileError&) {
        return std::nullopt;
    }
    bool labelled = false;
    bool namedForLabels = true;
    bool namedForPlaces = true;
    for (const ManifestEntry& entry : entries) {
        const QString name = folder.relativeFilePath(entry.path).section('/', 0, -2).section('/', 0, 0);
        const auto place = entry.fields.find("place");
        labelled |= !entry.labels.lineages.empty();
        namedForLabels &= spellingKey(entry.labels.text) == spellingKey(name);
        namedForPlaces &= place != entry.fields.end() &&
                          (spellingKey(place->second) == spellingKey(name) ||
                           spellingKey(place->second) == spellingKey(siteOf(entry.path, folder.path())));
    }
    if (labelled && namedForLabels)
        return FolderReading();
    return namedForPlaces ? asSites() : labelled ? std::optional(asNeither()) : std::nullopt;
}

/// None where there is no project. One that cannot be read is reported when it is opened.
QSet<QString> pathsIn(const QString& projectPath)
{
    try {
        const Project project(projectPath, Project::Access::Read);
        QSet<QString> paths;
        for (const auto& [id, recording] : project.collection().recordings)
            paths << recording.path;
        return paths;
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

SubFolders findSubFolders(const QStringList& sources, const QString& projectPath, const Progress& progress)
{
    const QSet<QString> known = pathsIn(projectPath);
    SubFolders found;
    for (const QString& source : sources) {
        if (!QFileInfo(source).isDir())
            continue;
        const QDir folder(QDir::cleanPath(QFileInfo(source).absoluteFilePath()));
        const QStringList files = listAudio(folder, progress).files;
        const auto isNews = [&](const QString& file) {
            return file.contains('/') && !known.contains(folder.filePath(file)) &&
                   !known.contains(QFileInfo(folder.filePath(file)).canonicalFilePath());
        };
        if (std::ranges::none_of(files, isNews))
            continue;
        if (const std::optional<FolderReading> reading = readingOfManifest(folder)) {
            found.settled[source] = *reading;
            continue;
        }
        found.open << source;
        for (const QString& file : files) {
            if (file.contains('/'))
                found.names << file.section('/', 0, 0);
            found.sites << siteOf(folder.filePath(file), folder.path());
        }
    }
    found.names.removeDuplicates();
    found.sites.removeDuplicates();
    return found;
}

std::optional<FolderReadings> askAboutSubFolders(QWidget* parent, const SubFolders& folders)
{
    if (folders.open.empty())
        return folders.settled;
    QStringList titles;
    for (const QString& source : folders.open)
        titles << QFileInfo(QDir::cleanPath(QFileInfo(source).absoluteFilePath())).fileName();
    struct Answer {
        const char* name;
        QString title;
        QString effect;
        FolderReading reading;
    };
    const std::array<Answer, 3> answers{
        {{"foldersAreSpecies",
          QObject::tr("S&pecies"),
          QObject::tr("Each recording is labelled with its sub-folder's name. Folders within those become groups."),
          {}},
         {"foldersAreSites", QObject::tr("&Sites"),
          QObject::tr("Each recording gets its site as its place, and no label. A site's recordings are never split "
                      "between training and testing. The sites would be: %1.")
              .arg(listed(folders.sites, mostNames)),
          asSites()},
         {"foldersAreNeither", QObject::tr("&Neither"),
          QObject::tr("The recordings come in with no label and no place."), asNeither()}}};

    QDialog dialog(parent);
    dialog.setObjectName("subFolderQuestion");
    dialog.setWindowTitle(QObject::tr("Species or Sites?"));
    auto* column = new QVBoxLayout(&dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    const auto addText = [&](QLabel* label, int indent) {
        label->setWordWrap(true);
        label->setFixedWidth(34 * label->fontMetrics().height());
        label->setContentsMargins(indent, 0, 0, 6);
        column->addWidget(label);
    };
    addText(headingLabel(QObject::tr("What are the sub-folders of “%1”?").arg(listed(titles))), 0);
    addText(plainLabel(listed(folders.names, mostNames)), 0);
    QButtonGroup choice;
    for (int id = 0; const Answer& answer : answers) {
        auto* button = new QRadioButton(answer.title);
        button->setObjectName(answer.name);
        button->setAccessibleDescription(answer.effect);
        choice.addButton(button, id++);
        column->addWidget(button);
        addText(hintLabel(answer.effect), 22);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    column->addWidget(buttons);
    // No answer is given beforehand: "Chalk down" has the form of a species' name.
    QPushButton* accept = buttons->button(QDialogButtonBox::Ok);
    accept->setEnabled(false);
    QObject::connect(&choice, &QButtonGroup::idToggled, accept, [accept] { accept->setEnabled(true); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    FolderReadings readings = folders.settled;
    for (const QString& source : folders.open)
        readings[source] = answers.at(choice.checkedId()).reading;
    return readings;
}

} // namespace tymbal
