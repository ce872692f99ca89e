#include "ScoreText.h"

#include "Classifier.h"
#include "Text.h"

#include <QObject>

namespace tymbal {

QString scoreText(double score)
{
    return QString::number(score, 'f', 3);
}

QString trialTitle(const Comparison& comparison, const Trial& trial)
{
    const QString classifier = classifiers().info(trial.classifier.id).title;
    return comparison.plan.recipes.size() > 1 ? classifier + ", " + recipes().info(trial.recipe.id).title : classifier;
}

QString levelText(Level level)
{
    return level == Level::Recording ? QObject::tr("per recording") : QObject::tr("per instance");
}

QString countText(qint64 count, Level level)
{
    return level == Level::Recording ? counted(count, QObject::tr("%1 recording"), QObject::tr("%1 recordings"))
                                     : counted(count, QObject::tr("%1 instance"), QObject::tr("%1 instances"));
}

QString methodCaption(const Comparison& comparison, const std::vector<int>& trials)
{
    QStringList titles;
    for (const int trial : trials)
        titles << recipes().info(comparison.trials[trial].recipe.id).title;
    titles.removeDuplicates();
    return QObject::tr("%1 features. %2 Every fold held out whole groups (seed %3).")
        .arg(titles.join(", "), comparison.description(), QString::number(comparison.plan.seed));
}

} // namespace tymbal
