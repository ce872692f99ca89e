#pragma once

#include <QFile>
#include <QFontMetricsF>
#include <QPainterPath>
#include <QRegularExpression>
#include <QTransform>
#include <QXmlStreamReader>

namespace tymbal::test {

/// The text of an SVG file that Qt wrote, where a reader would see it. Lengths are in points.
class PrintedFigure {
public:
    struct Text {
        QString text;
        QPolygonF ink;
        double points = 0;
        bool italic = false;
        bool bold = false;
    };

    explicit PrintedFigure(const QString& path)
    {
        QFile file(path);
        file.open(QIODevice::ReadOnly);
        QTransform toPage;
        for (QXmlStreamReader svg(&file); !svg.atEnd();) {
            if (svg.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QXmlStreamAttributes attributes = svg.attributes();
            if (svg.name() == u"svg") {
                const std::vector<double> box = numbersIn(attributes.value("viewBox"));
                page = {box.at(0), box.at(1), box.at(2), box.at(3)};
            } else if (const std::vector<double> m = numbersIn(attributes.value("transform")); m.size() == 6) {
                toPage = {m[0], m[1], m[2], m[3], m[4], m[5]};
            } else if (svg.name() == u"text") {
                add(svg.readElementText(), attributes, toPage);
            }
        }
    }

    QSizeF sizeMm() const { return page.size() * 25.4 / 72; }

    QStringList textsThat(bool Text::* are) const
    {
        QStringList found;
        for (const Text& each : texts) {
            if (each.*are)
                found << each.text;
        }
        return found;
    }

    /// All of it, with a space between the pieces.
    QString words() const
    {
        QString all;
        for (const Text& each : texts)
            all += each.text + ' ';
        return all.simplified();
    }

    /// The first text that leaves the page, meets another or is too small to read; empty if there is none.
    QString fault() const
    {
        for (auto one = texts.begin(); one != texts.end(); ++one) {
            const QRectF bounds = one->ink.boundingRect();
            if (!page.contains(bounds))
                return one->text + " leaves the page";
            if (one->points < 4.49)
                return one->text + " is too small";
            for (auto other = texts.begin(); other != one; ++other) {
                if (bounds.intersects(other->ink.boundingRect()) && one->ink.intersects(other->ink))
                    return one->text + " meets " + other->text;
            }
        }
        return {};
    }

    QRectF page;
    std::vector<Text> texts;

private:
    static std::vector<double> numbersIn(QStringView text)
    {
        static const QRegularExpression number(R"(-?[\d.]+(e[-+]\d+)?)");
        std::vector<double> numbers;
        for (auto each = number.globalMatch(text.toString()); each.hasNext();)
            numbers.push_back(each.next().captured().toDouble());
        return numbers;
    }

    void add(const QString& text, const QXmlStreamAttributes& attributes, const QTransform& toPage)
    {
        constexpr int measured = 100;
        QFont font(attributes.value("font-family").toString());
        font.setPixelSize(measured);
        font.setItalic(attributes.value("font-style") == u"italic");
        font.setBold(attributes.value("font-weight").toInt() > 500);
        const double size = attributes.value("font-size").toDouble();
        const QTransform toText =
            QTransform::fromScale(size / measured, size / measured) *
            QTransform::fromTranslate(attributes.value("x").toDouble(), attributes.value("y").toDouble());
        // Without the sides, where italics lean over their neighbours.
        const QRectF ink = QFontMetricsF(font).tightBoundingRect(text).adjusted(0.1 * measured, 0, -0.1 * measured, 0);
        if (!text.trimmed().isEmpty())
            texts.push_back({text, (toText * toPage).map(QPolygonF(ink)), size * std::sqrt(toPage.determinant()),
                             font.italic(), font.bold()});
    }
};

} // namespace tymbal::test
