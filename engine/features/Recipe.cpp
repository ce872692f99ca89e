#include "engine/features/Recipe.h"

#include "engine/features/cepstra/LfccRecipe.h"
#include "engine/features/cepstra/MfccRecipe.h"
#include "engine/features/song/SongRecipe.h"

#include <QObject>

namespace tymbal {

const Registry<Recipe>& recipes()
{
    static const auto registry =
        Registry<Recipe>::of<SongRecipe, MfccRecipe, LfccRecipe, FixedLfccRecipe>(QObject::tr("recipe"));
    return registry;
}

RecipeTraits traitsOf(const QString& recipeId)
{
    return recipes().make({recipeId})->traits();
}

QStringList plainTitles(const QStringList& featureNames)
{
    QStringList titles;
    for (const QString& name : featureNames)
        titles << name.mid(2).replace('_', ' ');
    return titles;
}

} // namespace tymbal
