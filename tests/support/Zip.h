#pragma once

#include <QByteArray>

#include <optional>
#include <vector>

namespace Vitrine::Test {

struct ZipEntry {
    QByteArray name;
    QByteArray content;
    std::optional<quint32> statedSize{}; ///< In place of the true one.
};

/// An archive with its files deflated. Their names are written as they are given, whatever they are.
[[nodiscard]] QByteArray zipOf(const std::vector<ZipEntry> &entries);

} // namespace Vitrine::Test
