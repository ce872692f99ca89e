#include "ReportPdf.h"

#include "ComparisonReport.h"
#include "Files.h"
#include "MatrixDrawing.h"
#include "PlotView.h"
#include "Waiting.h"

#include <QPdfWriter>
#include <QTextDocument>

namespace tymbal {
namespace {

constexpr double textWidthMm = 168;
constexpr double pixelsPerMm = 96 / 25.4; // as HTML counts them
constexpr double figurePixels = 2400;

void print(const QString& path, const QString& html, const QMap<QString, QImage>& figures, const QString& creator)
{
    QTextDocument document;
    QFont font = PlotStyle::onPaper(1).font;
    font.setPointSizeF(8.5);
    document.setDefaultFont(font);
    document.setHtml(html);
    for (auto figure = figures.cbegin(); figure != figures.cend(); ++figure)
        document.addResource(QTextDocument::ImageResource, figure.key(), *figure);
    writeFile(path, [&](QIODevice& file) {
        QPdfWriter pdf(&file);
        pdf.setCreator(creator);
        pdf.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
        pdf.setPageSize(QPageSize::A4);
        pdf.setPageMargins({});
        document.print(&pdf);
    });
}

} // namespace

void saveReportPdf(const QString& path, const std::shared_ptr<const Comparison>& comparison, const QStringList& source)
{
    const auto widthMmOf = [](const Drawing& drawing) {
        return std::min(textWidthMm, drawing.size.width() / PlotStyle::unitsPerMm);
    };
    std::map<QString, Drawing> drawings;
    const auto matrix = [&](int trial, Level level) {
        const QString name = QString("matrix%1").arg(drawings.size());
        const Drawing& drawing = drawings[name] = matrixFigure({comparison, {trial}, level}, {textWidthMm});
        return QString(R"(<p style="line-height: 100%"><img src="%2" width="%1"></p>)")
            .arg(qRound(widthMmOf(drawing) * pixelsPerMm))
            .arg(name);
    };
    const QString html = aside([&] { return reportHtml(*comparison, source, matrix); });
    QMap<QString, QImage> figures;
    for (const auto& [name, drawing] : drawings) {
        figures[name] = imageOf(drawing, figurePixels * widthMmOf(drawing) / textWidthMm / drawing.size.width());
        runAside([] {}); // only the GUI thread can paint a drawing, so the window gets a turn after each
    }
    runAside([&] { print(path, html, figures, comparison->madeBy); });
}

} // namespace tymbal
