#pragma once

#include <QStringList>

namespace Vitrine::Omesh {

/// Finds the files that a mesh or material names. Their paths start at a game's Binaries folder, which stands beside
/// some folder above the file, and need not exist.
class GameFolder {
public:
    explicit GameFolder(const QString &file);

    /// The file, or an empty string. The first that is found fixes the game's folder, so that nothing is taken from
    /// another game around it. A path that starts at the opened file is accepted too.
    [[nodiscard]] QString find(const QString &reference);
    /// Where a file that was not found should be.
    [[nodiscard]] QString expectedPath(const QString &reference) const;

private:
    QStringList m_ownFolders;
    QStringList m_binaries; ///< Where Binaries may be, the most likely first.
};

} // namespace Vitrine::Omesh
