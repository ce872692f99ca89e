#pragma once

#include "engine/store/annotations/Annotations.h"

#include <QBuffer>
#include <QFile>
#include <QTemporaryDir>

namespace tymbal::fuzz {

/// A parser may refuse its input with an Error; any other exception is a find. Gives what libFuzzer wants returned.
inline int allowingRefusal(const std::function<void()>& parse)
try {
    parse();
    return 0;
} catch (const Error&) {
    return 0;
}

inline TextFile textOf(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readText("labels.txt", buffer);
}

inline TextFile textOf(const std::uint8_t* data, std::size_t size)
{
    return textOf(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
}

/// For the readers that take a path: a file of these bytes, which lasts until the next call.
inline QString fileOf(const QString& name, QByteArrayView bytes)
{
    static const QTemporaryDir folder;
    static QFile file;
    if (file.exists())
        file.remove();
    file.setFileName(folder.filePath(name));
    if (file.open(QIODevice::WriteOnly))
        file.write(bytes.data(), bytes.size());
    file.close();
    return file.fileName();
}

/// The labels' letters, digits and signs, sorted. Formats differ in the spaces that they keep.
inline QStringList visibleTexts(const std::vector<Annotation>& annotations)
{
    QStringList texts;
    for (const Annotation& annotation : annotations) {
        QString text = annotation.text;
        text.removeIf([](QChar c) { return c.isSpace() || !c.isPrint(); });
        texts << (namesTier(text) ? QString() : text);
    }
    texts.sort();
    return texts;
}

/// Ends the program unless the labels that were read come back from a format. `pick` chooses which.
inline void checkRoundTrip(const std::vector<Annotation>& annotations, std::size_t pick)
{
    const std::vector<const WritableFormat*> formats = writableFormats();
    const QByteArray bytes = formats[pick % formats.size()]->write(annotations, {});
    try {
        if (visibleTexts(readAnnotations(AnnotationSource(textOf(bytes), {})).annotations) != visibleTexts(annotations))
            qFatal("Other labels come back from:\n%s", bytes.constData());
    } catch (const Error& error) {
        qFatal("%s\n%s", error.what(), bytes.constData());
    }
}

} // namespace tymbal::fuzz
