#include "tests/support/window/WindowWalk.h"
#include "widgets/compare/BarPlot.h"
#include "widgets/timeline/SegmentMarks.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QVector3D>

using namespace tymbal;
using namespace tymbal::test;

namespace {

bool takesTab(const QWidget& widget)
{
    return widget.isVisible() && widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) && !widget.focusProxy();
}

bool isPartOfABox(const QWidget& widget)
{
    return qobject_cast<QComboBox*>(widget.parent()) || qobject_cast<QAbstractSpinBox*>(widget.parent());
}

bool isNamed(QWidget& widget)
{
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(&widget);
    // Qt gives a combo box's value as its name, and a tab bar's tabs speak for it.
    const QString name = qobject_cast<QComboBox*>(&widget) ? widget.accessibleName() : face->text(QAccessible::Name);
    return !name.isEmpty() || !face->relations(QAccessible::Label).empty() || qobject_cast<QTabBar*>(&widget);
}

QString describe(const QWidget& widget)
{
    QStringList path;
    for (const QWidget* each = &widget; each && path.size() < 4; each = each->parentWidget())
        path.prepend(QString(each->metaObject()->className()) + '#' + each->objectName());
    return path.join(' ');
}

QList<QWidget*> tabStops(QWidget& shown)
{
    QList<QWidget*> stops;
    for (QWidget* each = shown.nextInFocusChain(); each != &shown; each = each->nextInFocusChain()) {
        if (takesTab(*each) && !isPartOfABox(*each) && each->window() == &shown)
            stops << each;
    }
    return stops;
}

using Vision = std::array<float, 9>;
/// Normal, protan, deutan and tritan, on linear RGB: Machado, Oliveira and Fernandes (2009), at full severity.
constexpr std::array<Vision, 4> visions = {
    {{1, 0, 0, 0, 1, 0, 0, 0, 1},
     {0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998},
     {0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881},
     {1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900}}};

/// In CIELAB.
QVector3D seen(const QColor& colour, const Vision& vision)
{
    const auto linear = [](float v) { return v <= 0.04045F ? v / 12.92F : std::pow((v + 0.055F) / 1.055F, 2.4F); };
    const auto through = [](const Vision& matrix, QVector3D v) {
        QVector3D result;
        for (int i = 0; i < 9; ++i)
            result[i / 3] += matrix[i] * v[i % 3];
        return result;
    };
    QVector3D rgb = through(vision, {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())});
    for (int i = 0; i < 3; ++i)
        rgb[i] = std::clamp(rgb[i], 0.0F, 1.0F);
    QVector3D f = through({0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505}, rgb) /
                  QVector3D(0.9505, 1, 1.089);
    for (int i = 0; i < 3; ++i)
        f[i] = f[i] > 0.008856F ? std::cbrt(f[i]) : 7.787F * f[i] + 16.0F / 116;
    return {116 * f.y() - 16, 500 * (f.x() - f.y()), 200 * (f.y() - f.z())};
}

float leastDifference(const QList<QColor>& colours)
{
    float least = INFINITY;
    for (const Vision& vision : visions) {
        for (qsizetype i = 0; i < colours.size(); ++i) {
            for (qsizetype j = 0; j < i; ++j)
                least = std::min(least, (seen(colours[i], vision) - seen(colours[j], vision)).length());
        }
    }
    return least;
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasANameAndTabReachesIt()
    {
        const Scratch home;
        WindowWalk walk(home);
        QStringList faults;
        int places = 0;
        const auto check = [&](QWidget& shown, const QString& place) {
            ++places;
            const QList<QWidget*> stops = tabStops(shown);
            for (QWidget* stop : stops) {
                if (!isNamed(*stop))
                    faults << "No name: " + describe(*stop);
            }
            if (stops.size() > 1 && !qobject_cast<QMenu*>(&shown))
                checkTabKey(shown, stops, place, faults);
            checkOrder(tabStops(shown), faults);
        };
        walk.visitAll(check);
        walk.furnish();
        walk.visitAll(check);
        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults))
            qWarning("%s", qPrintable(fault));
        QVERIFY(faults.empty());
        QVERIFY(places > 35);
    }

    void coloursStayApartForTheColourBlind()
    {
        LabelTree labels;
        QList<QColor> colours = {QColor(SegmentMarks::neutral)};
        for (int i = 0; i < 10; ++i) {
            const Label label = labels.draft(QString::number(i));
            labels.apply({.after = {label}});
            colours << QColor(label.colour);
        }
        QVERIFY2(leastDifference(colours) > 15, qPrintable(QString::number(leastDifference(colours))));

        BarPlot plot;
        colours.clear();
        while (plot.series.size() < BarPlot::mostSeries)
            colours << plot.addSeries({}).colour;
        QVERIFY2(leastDifference(colours) > 20, qPrintable(QString::number(leastDifference(colours))));
        QVERIFY(leastDifference({QColor(0xc04030), QColor(0x608020)}) < 15);
    }

    void aMatrixIsReadByLightness()
    {
        for (const auto& [paper, ink] : {std::pair(Qt::white, Qt::black), {Qt::black, Qt::white}}) {
            const PlotStyle style{{}, paper, ink};
            for (const Vision& vision : visions) {
                const auto depth = [&](int tenths) {
                    return std::abs(seen(style.heat(tenths / 10.0), vision).x() - seen(paper, vision).x());
                };
                for (int tenths = 1; tenths <= 10; ++tenths)
                    QVERIFY(depth(tenths) > depth(tenths - 1) + 3);
            }
        }
    }

private:
    /// Tab goes on to the right or below, or to the top of a column further right, and once back to the start.
    static void checkOrder(const QList<QWidget*>& stops, QStringList& faults)
    {
        const auto areaOf = [](const QWidget* stop) { return QRect(stop->mapToGlobal(QPoint()), stop->size()); };
        const auto scroller = [](const QWidget* stop) {
            while (stop && !stop->inherits("QScrollArea"))
                stop = stop->parentWidget();
            return stop;
        };
        QStringList turns;
        for (qsizetype i = 0; i < stops.size(); ++i) {
            const QWidget* next = stops[(i + 1) % stops.size()];
            const QRect from = areaOf(stops[i]);
            const QRect to = areaOf(next);
            const bool below = to.center().y() > from.bottom();
            const bool further = to.center().x() > from.right();
            const bool scrolls = scroller(stops[i]) != scroller(next);
            if (!below && !further && !scrolls)
                turns << "Tab goes back from " + describe(*stops[i]) + " to " + describe(*next);
        }
        if (turns.size() > 1)
            faults << turns;
    }

    /// Where Tab steps through segments, Ctrl+Tab does its usual work.
    static void checkTabKey(QWidget& shown, const QList<QWidget*>& stops, const QString& place, QStringList& faults)
    {
        shown.activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &shown);
        for (QWidget* stop : stops) {
            stop->setFocus();
            const bool steps = std::ranges::any_of(
                stop->actions(), [](const QAction* action) { return action->shortcut() == Qt::Key_Tab; });
            // On a page of text it goes through the links first.
            for (int left = stop->inherits("QTextBrowser") ? 200 : 1; left > 0 && stop->hasFocus(); --left)
                QTest::keyClick(shown.windowHandle(), Qt::Key_Tab, steps ? Qt::ControlModifier : Qt::NoModifier);
            if (stop->hasFocus())
                faults << "Tab cannot leave " + describe(*stop) + " in " + place;
        }
    }
};

QTEST_MAIN(AccessibilityTest)
#include "AccessibilityTest.moc"
