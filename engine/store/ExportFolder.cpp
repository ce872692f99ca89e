#include "engine/store/ExportFolder.h"

#include "engine/core/Error.h"
#include "engine/core/Files.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace tymbal {
namespace {

constexpr const char* listName = ".tymbal-exports";

/// Empty where it cannot be read.
QString digestOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash digest(QCryptographicHash::Md5);
    return file.open(QIODevice::ReadOnly) && digest.addData(&file) ? digest.result().toHex() : QString();
}

} // namespace

ExportFolder::ExportFolder(const QString& path) : m_folder(QFileInfo(path).absoluteFilePath())
{
    QFile file(m_folder.filePath(listName));
    const QJsonObject list = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
    for (auto entry = list.begin(); entry != list.end(); ++entry)
        m_digests[entry.key()] = entry.value().toString();
}

ExportFolder::~ExportFolder()
{
    if (!m_changed)
        return;
    QJsonObject list;
    for (const auto& [name, digest] : m_digests)
        list[name] = digest;
    try {
        writeFile(m_folder.filePath(listName), QJsonDocument(list).toJson());
    } catch (const FileError&) {
        return;
    }
}

void ExportFolder::noteWritten(const QString& path)
{
    m_digests[m_folder.relativeFilePath(path)] = digestOf(m_folder.filePath(path));
    m_changed = true;
}

bool ExportFolder::removeIfWritten(const QString& path)
{
    const auto listed = m_digests.find(m_folder.relativeFilePath(path));
    if (listed != m_digests.end() && listed->second == digestOf(m_folder.filePath(path)) && m_folder.remove(path)) {
        m_digests.erase(listed);
        m_changed = true;
    }
    return !m_folder.exists(path);
}

} // namespace tymbal
