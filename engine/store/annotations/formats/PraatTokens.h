#pragma once

#include "engine/store/tables/TextFile.h"

namespace tymbal {

/// The numbers and quoted strings of a Praat text file, which are the same in its long and short forms. The words
/// between them, indices in brackets, and comments after "!" are passed over. The file must outlive it. Each reader
/// throws FileError, with the line, where the next thing is of another kind.
class PraatTokens {
public:
    explicit PraatTokens(const TextFile& file) : m_file(file) {}

    QString string();
    double seconds();
    qsizetype count();
    /// Whether the next flag is <exists>.
    bool exists();
    /// What has not been read.
    QStringView rest() const { return QStringView(m_file.text).sliced(m_place); }
    /// Throws unless nothing but comments is left.
    void expectEnd();

    [[noreturn]] void refuse(const QString& wanted) const;

private:
    /// With its quotation marks; empty at the end.
    QStringView next();
    double number();

    const TextFile& m_file;
    qsizetype m_place = 0;
    qsizetype m_tokenStart = 0;
};

} // namespace tymbal
