#pragma once

#include <QMap>
#include <QStringList>

namespace Vitrine::App {

/// The files of the material descriptions in a model's folder and in its `materials`, by type. Anything may lie
/// there, so JSON that is large or broken is passed over.
[[nodiscard]] QMap<QString, QString> descriptionsBeside(const QString &model);

} // namespace Vitrine::App
