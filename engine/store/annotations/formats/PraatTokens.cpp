#include "engine/store/annotations/formats/PraatTokens.h"

#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>

namespace tymbal {

QString PraatTokens::string()
{
    const QStringView token = next();
    if (!token.startsWith(u'"'))
        refuse(QObject::tr("text in quotation marks"));
    return token.sliced(1).chopped(1).toString().replace("\"\"", "\"");
}

double PraatTokens::seconds()
{
    const double value = number();
    if (std::abs(value) > latestSeconds)
        refuse(
            QObject::tr("a time within a recording, of at most %L1 seconds").arg(static_cast<qint64>(latestSeconds)));
    return value;
}

qsizetype PraatTokens::count()
{
    // Each item takes some characters, so no true count is above the length of the file.
    const double value = number();
    if (value < 0 || value > static_cast<double>(mostTextFileBytes) || value != std::floor(value))
        refuse(QObject::tr("a count"));
    return static_cast<qsizetype>(value);
}

bool PraatTokens::exists()
{
    const QStringView token = next();
    if (!token.startsWith(u'<'))
        refuse("<exists>");
    return token == u"<exists>";
}

void PraatTokens::expectEnd()
{
    if (!next().empty())
        refuse(QObject::tr("nothing more, by the sizes of its tiers"));
}

void PraatTokens::refuse(const QString& wanted) const
{
    if (m_tokenStart == m_file.text.size())
        throw FileError(m_file.path, QObject::tr("is cut short: it ends where there should be %1").arg(wanted));
    const qsizetype line = QStringView(m_file.text).first(m_tokenStart).count(u'\n') + 1;
    throw FileError(m_file.path, QObject::tr("should have %1 on line %2").arg(wanted, QString::number(line)));
}

double PraatTokens::number()
{
    const QStringView token = next();
    const std::optional<double> value = numberIn(token, token.contains(u',') ? ',' : '.');
    if (!value)
        refuse(QObject::tr("a number"));
    return *value;
}

QStringView PraatTokens::next()
{
    const QStringView text = m_file.text;
    const auto skipWhile = [&](auto test) {
        while (m_place < text.size() && test(text[m_place]))
            ++m_place;
    };
    const auto isBetween = [](QChar c) { return c.isSpace() || c == u'='; };
    for (skipWhile(isBetween); m_place < text.size(); skipWhile(isBetween)) {
        m_tokenStart = m_place;
        const QChar first = text[m_place];
        if (first == u'"') {
            // A doubled quotation mark reads as two strings that touch.
            while (m_place < text.size() && text[m_place] == u'"') {
                m_place = text.indexOf(u'"', m_place + 1) + 1;
                if (m_place == 0)
                    refuse(QObject::tr("a closing quotation mark for the text"));
            }
        } else if (first == u'!' || first == u'[') {
            skipWhile([&](QChar c) { return c != u'\n' && (first == u'!' || c != u']'); });
            continue;
        } else {
            skipWhile(std::not_fn(isBetween));
            if (!first.isDigit() && !QStringView(u"+-.<").contains(first))
                continue;
        }
        return text.sliced(m_tokenStart, m_place - m_tokenStart);
    }
    m_tokenStart = m_place;
    return {};
}

} // namespace tymbal
