#include "engine/core/text/StyledText.h"

#include <QStringList>

namespace tymbal {

std::vector<StyledText::Run> StyledText::runs() const
{
    std::vector<Run> all;
    for (qsizetype i = 0; i < size(); ++i) {
        if (all.empty() || all.back().italic != m_italic[i])
            all.push_back({{}, m_italic[i]});
        all.back().text += m_plain[i];
    }
    return all;
}

StyledText StyledText::mid(qsizetype first, qsizetype length) const
{
    StyledText part;
    part.m_plain = m_plain.mid(first, length);
    part.m_italic = m_italic.mid(first, length);
    return part;
}

std::vector<StyledText> StyledText::split(QChar separator) const
{
    std::vector<StyledText> parts;
    qsizetype first = 0;
    for (const QString& part : m_plain.split(separator)) {
        parts.push_back(mid(first, part.size()));
        first += part.size() + 1;
    }
    return parts;
}

StyledText StyledText::within(const QString& sentence) const
{
    return sentence.section("%1", 0, 0) + *this + sentence.section("%1", 1);
}

QString StyledText::markup(const QString& open, const QString& close) const
{
    QString all;
    for (const auto& [text, italic] : runs())
        all += italic ? open + text.toHtmlEscaped() + close : text.toHtmlEscaped();
    return all;
}

StyledText& StyledText::operator+=(const StyledText& more)
{
    m_plain += more.m_plain;
    m_italic += more.m_italic;
    return *this;
}

} // namespace tymbal
