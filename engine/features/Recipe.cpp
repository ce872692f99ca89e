#include "Recipe.h"

#include "LfccRecipe.h"
#include "MfccRecipe.h"
#include "SongRecipe.h"

#include <QObject>

namespace tymbal {

const Registry<Recipe>& recipes()
{
    static const auto registry =
        Registry<Recipe>::of<SongRecipe, MfccRecipe, LfccRecipe, FixedLfccRecipe>(QObject::tr("recipe"));
    return registry;
}

} // namespace tymbal
