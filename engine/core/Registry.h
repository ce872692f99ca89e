#pragma once

#include "engine/core/Method.h"

#include <memory>

namespace tymbal {

/// The descriptions of the methods of one kind, in the order in which they are offered. The first is the default.
class Catalogue {
public:
    const std::vector<MethodInfo>& methods() const { return m_methods; }
    /// Throws UsageError, which lists the known ids.
    const MethodInfo& info(const QString& id) const { return m_methods[indexOf(id)]; }

protected:
    Catalogue(QString kind, std::vector<MethodInfo> methods) : m_kind(std::move(kind)), m_methods(std::move(methods)) {}
    std::size_t indexOf(const QString& id) const;

private:
    QString m_kind;
    std::vector<MethodInfo> m_methods;
};

/// A Catalogue that also makes its methods. Each has a `static MethodInfo info()`, and a constructor that takes
/// complete and valid Settings.
template <class Base>
class Registry : public Catalogue {
public:
    /// `kind` is the word for these methods in messages, such as "classifier".
    template <class... Methods>
    static Registry of(const QString& kind)
    {
        return Registry(kind, {Methods::info()...}, {&construct<Methods>...});
    }

    /// Throws UsageError for an unknown id or bad settings.
    std::unique_ptr<Base> make(const MethodChoice& choice) const
    {
        return m_factories[indexOf(choice.id)](info(choice.id).complete(choice.settings));
    }

private:
    using Factory = std::unique_ptr<Base> (*)(const Settings&);

    template <class Method>
    static std::unique_ptr<Base> construct(const Settings& settings)
    {
        return std::make_unique<Method>(settings);
    }

    Registry(const QString& kind, std::vector<MethodInfo> methods, std::vector<Factory> factories)
        : Catalogue(kind, std::move(methods)), m_factories(std::move(factories))
    {
    }

    std::vector<Factory> m_factories;
};

} // namespace tymbal
