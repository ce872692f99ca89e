#include "LeaderboardModel.h"

#include "Classifier.h"
#include "PlainText.h"
#include "ScoreDrawing.h"
#include "ScoreText.h"
#include "Text.h"

#include <QFont>

#include <array>

namespace tymbal {
namespace {

struct Score {
    double (ConfusionMatrix::*of)() const;
    const char* name;
    const char* help;
};

constexpr std::array scores = {
    Score{&ConfusionMatrix::accuracy, QT_TRANSLATE_NOOP("tymbal::LeaderboardModel", "accuracy"),
          QT_TRANSLATE_NOOP("tymbal::LeaderboardModel",
                            "Accuracy: the share that was named correctly. Common classes weigh most.")},
    Score{&ConfusionMatrix::macroF1, QT_TRANSLATE_NOOP("tymbal::LeaderboardModel", "macro F1"),
          QT_TRANSLATE_NOOP("tymbal::LeaderboardModel",
                            "Macro F1: high only if every class, however rare, is both found and seldom named "
                            "wrongly. 1 is perfect.")},
    Score{&ConfusionMatrix::balancedAccuracy, QT_TRANSLATE_NOOP("tymbal::LeaderboardModel", "balanced"),
          QT_TRANSLATE_NOOP("tymbal::LeaderboardModel",
                            "Balanced accuracy: the share of each class that was named correctly, averaged so that "
                            "every class weighs the same.")}};

bool isScore(int column)
{
    return column >= LeaderboardModel::RecordingAccuracy && column < LeaderboardModel::Time;
}

const Score& scoreIn(int column)
{
    return scores[(column - LeaderboardModel::RecordingAccuracy) % scores.size()];
}

Level levelIn(int column)
{
    return column < LeaderboardModel::InstanceAccuracy ? Level::Recording : Level::Instance;
}

QVariant alignmentIn(int column)
{
    return (Qt::AlignVCenter | (column <= LeaderboardModel::RecipeName ? Qt::AlignLeft : Qt::AlignHCenter)).toInt();
}

} // namespace

void LeaderboardModel::setComparison(std::shared_ptr<const Comparison> comparison)
{
    beginResetModel();
    m_comparison = std::move(comparison);
    m_leader = ranking(*m_comparison, Level::Recording).front();
    endResetModel();
}

int LeaderboardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_comparison ? 0 : m_comparison->trials.size();
}

int LeaderboardModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LeaderboardModel::valueAt(int row, int column) const
{
    const Trial& trial = m_comparison->trials[row];
    if (isScore(column))
        return (trial.at(levelIn(column)).*scoreIn(column).of)();
    if (column == Time)
        return trial.seconds;
    return column == RecipeName ? recipes().info(trial.recipe.id).title : classifiers().info(trial.classifier.id).title;
}

bool LeaderboardModel::isBest(int row, int column) const
{
    if (!isScore(column))
        return column == ClassifierName && row == m_leader;
    for (int other = 0; other < rowCount(); ++other) {
        if (valueAt(other, column).toDouble() > valueAt(row, column).toDouble())
            return false;
    }
    return true;
}

QVariant LeaderboardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int column = index.column();
    QVariant value = valueAt(index.row(), column);
    switch (role) {
    case Qt::DisplayRole:
        if (column <= RecipeName)
            return isBest(index.row(), column) ? value.toString() + " ★" : value.toString();
        return column == Time ? durationText(value.toDouble()) : scoreText(value.toDouble());
    case Qt::FontRole: {
        QFont font;
        font.setBold(isBest(index.row(), column));
        return font;
    }
    case Qt::ToolTipRole:
        return toolTipText(tr("Double-click to see its confusion matrix large."));
    case Qt::TextAlignmentRole:
        return alignmentIn(column);
    case sortRole:
        return value;
    default:
        return {};
    }
}

QVariant LeaderboardModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentIn(section);
    std::pair<QString, QString> nameAndHelp;
    if (section == ClassifierName) {
        const bool oneRecipe = m_comparison && m_comparison->plan.recipes.size() == 1;
        nameAndHelp = {oneRecipe ? tr("Classifier\non %1").arg(valueAt(0, RecipeName).toString()) : tr("Classifier"),
                       tr("The star marks the best accuracy per recording; bold, the best of each "
                          "score. With few recordings, a small lead may be chance.")};
    } else if (section == RecipeName) {
        nameAndHelp = {tr("Recipe"), tr("How the sound was turned into numbers.")};
    } else if (section == Time) {
        nameAndHelp = {tr("Time"), tr("Of training and testing, summed over the folds.")};
    } else if (levelIn(section) == Level::Recording) {
        nameAndHelp = {tr("Recording\n%1").arg(tr(scoreIn(section).name)),
                       tr("%1\n\nEach recording counts once, judged on all its sound.").arg(tr(scoreIn(section).help))};
    } else {
        nameAndHelp = {tr("Instance\n%1").arg(tr(scoreIn(section).name)),
                       tr("%1\n\nEach short piece of sound counts, judged by itself.").arg(tr(scoreIn(section).help))};
    }
    if (role == Qt::DisplayRole)
        return nameAndHelp.first;
    return role == Qt::ToolTipRole ? toolTipText(nameAndHelp.second) : QVariant();
}

} // namespace tymbal
