#pragma once

#include "PbrMaterials.h"
#include "QmlObjects.h"

#include <MaterialGen/GeneratedText.h>

#include <QTemporaryDir>

namespace Vitrine::Quick3D {

/// Finds the QML types of `KDAB_custom_material`: those that were described for this load, and else generated ones.
class CustomTypes {
public:
    CustomTypes(ObjectFactory &factory, const std::map<QString, OutputFiles> &described, QStringList modules)
        : m_factory(factory), m_described(described), m_modules(std::move(modules)) {}

    /// Null if the type cannot be drawn. The first call for a type says why.
    [[nodiscard]] QQmlComponent *find(const Material &material, Diagnostics &diagnostics);

private:
    [[nodiscard]] QQmlComponent *lookUp(const QString &type, QString &fault);

    ObjectFactory &m_factory;
    const std::map<QString, OutputFiles> &m_described;
    QStringList m_modules;
    std::map<QString, QQmlComponent *> m_found;
    std::optional<QTemporaryDir> m_folder; ///< Qt reads shaders only from files.
};

/// The properties of a generated material, with their defaults.
[[nodiscard]] MaterialDescription describe(const QObject &material, const QString &type);
[[nodiscard]] MaterialSettings customSettingsOf(const Material &material, const MaterialDescription &description,
                                                const QObject &object);

} // namespace Vitrine::Quick3D
