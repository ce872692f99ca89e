#include "engine/store/annotations/formats/ProposalTag.h"

#include "engine/store/annotations/Annotations.h"
#include "engine/store/annotations/ColumnGuess.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

/// How a label ends: in the tag or in a score, and then in any number of closings.
struct Ending {
    qsizetype start = -1;
    bool isTag = false;
    bool isClosed = false;
    QString score;
};

Ending endingOf(const QString& text)
{
    static const QRegularExpression ending(
        R"((?:(?<tag>(?:\A|\s)\[proposed(?::\s(?<confidence>[0-9.]++))?\])|)"
        R"((?<=[^\s,;:|(\[])[ ,;:|(\[]{1,3}(?<score>0\.[0-9]{2,}+|1\.00++|(?:100|[0-9]{1,2})(?:\.[0-9]++)? ?%)[)\]]?))"
        R"((?<closed>(?:\s++\[\])*+)\s*+\z)",
        QRegularExpression::UseUnicodePropertiesOption);
    const QStringView trimmed = QStringView(text).trimmed();
    if (trimmed.empty() || trimmed.back().isLetter() || (trimmed.back().isDigit() && !trimmed.contains(u'.')))
        return {};
    const QRegularExpressionMatch match = ending.match(text);
    if (!match.hasMatch())
        return {};
    const bool isTag = match.capturedLength(u"tag") > 0;
    return {match.capturedStart(), isTag, match.capturedLength(u"closed") > 0,
            match.captured(isTag ? u"confidence" : u"score")};
}

bool endsInScore(const Annotation& annotation)
{
    const Ending ending = endingOf(annotation.text);
    return ending.start >= 0 && !ending.isTag && !ending.isClosed;
}

} // namespace

QString withProposalTag(QString text, const Annotation& annotation)
{
    const bool namesNothing = annotation.text.isEmpty() && namesTier(annotation.tier);
    if (annotation.status == Status::Confirmed || namesNothing)
        return endingOf(text).start >= 0 ? text + " []" : text;
    text += text.isEmpty() ? "[proposed" : " [proposed";
    return text + (annotation.confidence ? ": " + secondsText(*annotation.confidence) : QString()) + ']';
}

void takeProposalTags(AnnotationList& list)
{
    const bool scored = !list.annotations.empty() && std::ranges::all_of(list.annotations, endsInScore);
    if (scored)
        list.notes << QObject::tr("Every label ends in a score, so they are taken for a program's proposals.");
    for (Annotation& annotation : list.annotations) {
        const Ending ending = endingOf(annotation.text);
        if (ending.isClosed) {
            annotation.text.truncate(annotation.text.lastIndexOf("[]") - 1);
        } else if (scored || ending.isTag) {
            annotation.status = Status::Proposed;
            annotation.confidence = confidenceIn(ending.score);
            annotation.text.truncate(ending.start);
        }
    }
}

} // namespace tymbal
