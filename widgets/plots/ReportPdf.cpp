#include "ReportPdf.h"

#include "ComparisonReport.h"
#include "Files.h"
#include "MatrixDrawing.h"
#include "PlotView.h"

#include <QPdfWriter>
#include <QTextDocument>

namespace tymbal {
namespace {

constexpr double textWidthMm = 168;
constexpr double pixelsPerMm = 96 / 25.4; // as HTML counts them
constexpr double figurePixels = 2400;

} // namespace

void saveReportPdf(const QString& path, const std::shared_ptr<const Comparison>& comparison, const QStringList& source)
{
    QMap<QString, QImage> figures;
    const QString html = reportHtml(*comparison, source, [&](int trial, Level level) {
        const Drawing figure = matrixFigure({comparison, {trial}, level}, {textWidthMm});
        const double widthMm = std::min(textWidthMm, figure.size.width() / PlotStyle::unitsPerMm);
        const QString name = QString("matrix%1").arg(figures.size());
        figures[name] = imageOf(figure, figurePixels * widthMm / textWidthMm / figure.size.width());
        return QString(R"(<p style="line-height: 100%"><img src="%2" width="%1"></p>)")
            .arg(qRound(widthMm * pixelsPerMm))
            .arg(name);
    });
    QTextDocument document;
    QFont font = PlotStyle::onPaper(1).font;
    font.setPointSizeF(8.5);
    document.setDefaultFont(font);
    document.setHtml(html);
    for (auto figure = figures.cbegin(); figure != figures.cend(); ++figure)
        document.addResource(QTextDocument::ImageResource, figure.key(), *figure);
    writeFile(path, [&](QIODevice& file) {
        QPdfWriter pdf(&file);
        pdf.setCreator(comparison->madeBy);
        pdf.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
        pdf.setPageSize(QPageSize::A4);
        pdf.setPageMargins({});
        document.print(&pdf);
    });
}

} // namespace tymbal
