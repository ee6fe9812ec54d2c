#pragma once

#include <QHash>
#include <QString>

#include <vector>

namespace Vitrine {

using Fields = QHash<QString, QString>;
using FieldLists = QHash<QString, std::vector<Fields>>;

/// Fills in a file of templates/. `{{name}}` is a field; what it holds is never expanded again. The lines between
/// `{{#list}}` and `{{/list}}` are repeated for each entry, with its fields added. A field that stands alone on a line
/// is indented as that line is, and takes the line with it if it is empty.
[[nodiscard]] QByteArray expandTemplate(const QString &name, const Fields &fields, const FieldLists &lists = {});

} // namespace Vitrine
