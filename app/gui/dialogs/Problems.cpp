#include "app/gui/dialogs/Problems.h"

namespace tymbal {

Notice withProblems(const QString& text, const std::vector<FileError>& problems)
{
    if (problems.empty())
        return {text};
    Notice notice{.warning = true};
    for (const FileError& problem : problems)
        notice.details << problem.message();
    const FileError& first = problems.front();
    const QString path = first.message().chopped(first.cause().size() + 2);
    QString summary = QObject::tr("Left out: %1 %2.").arg(path.section('/', -1), first.cause());
    if (problems.size() > 1)
        summary += ' ' + QObject::tr("See the details for %1 more.").arg(problems.size() - 1);
    notice.text = (text + ' ' + summary).trimmed();
    return notice;
}

} // namespace tymbal
