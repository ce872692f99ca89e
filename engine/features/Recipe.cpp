#include "Recipe.h"

#include "MfccRecipe.h"

#include <QObject>

namespace tymbal {

const Registry<Recipe>& recipes()
{
    static const auto registry = Registry<Recipe>::of<MfccRecipe>(QObject::tr("recipe"));
    return registry;
}

} // namespace tymbal
