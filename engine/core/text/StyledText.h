#pragma once

#include <QList>
#include <QString>

#include <vector>

namespace tymbal {

/// Plain text, parts of which are in italics. No character in it is ever read as markup.
class StyledText {
public:
    struct Run {
        QString text;
        bool italic = false;

        bool operator==(const Run&) const = default;
    };

    StyledText() = default;
    // NOLINTBEGIN(google-explicit-constructor): upright text needs no ceremony
    StyledText(const QString& text, bool italic = false) : m_plain(text), m_italic(text.size(), italic) {}
    StyledText(const char* text) : StyledText(QString::fromUtf8(text)) {}
    // NOLINTEND(google-explicit-constructor)

    const QString& plain() const { return m_plain; }
    qsizetype size() const { return m_plain.size(); }
    bool isEmpty() const { return m_plain.isEmpty(); }
    /// The longest stretches in one style, in order.
    std::vector<Run> runs() const;
    /// As QString::mid().
    StyledText mid(qsizetype first, qsizetype length = -1) const;
    std::vector<StyledText> split(QChar separator) const;
    /// `sentence`, upright, with this in place of its "%1".
    StyledText within(const QString& sentence) const;
    /// Escaped for HTML or SVG, with each italic run between `open` and `close`.
    QString markup(const QString& open, const QString& close) const;

    StyledText& operator+=(const StyledText& more);
    friend StyledText operator+(StyledText first, const StyledText& second) { return first += second; }
    bool operator==(const StyledText&) const = default;

private:
    QString m_plain;
    QList<bool> m_italic; ///< for each character
};

} // namespace tymbal
