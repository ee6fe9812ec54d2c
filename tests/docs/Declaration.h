#pragma once

#include <QJsonObject>

#include <map>

namespace Vitrine::Test {

/// A class as moc saw it, with the comments of its header.
struct Declaration {
    QString library; ///< The folder that it comes from.
    QJsonObject moc;
    QString comment;
    QString body;

    [[nodiscard]] QString base() const;
    [[nodiscard]] QString classInfo(const QString &name) const;
    [[nodiscard]] QList<QJsonObject> members(const QString &kind) const;
    /// The comment at its Q_PROPERTY, or else at its getter or its variable.
    [[nodiscard]] QString commentOnProperty(const QJsonObject &property) const;
    [[nodiscard]] QString commentOnFunction(const QString &name) const;
    [[nodiscard]] QString commentOnEnum(const QString &name) const;
};

/// By qualified name.
using Declarations = std::map<QString, Declaration>;

/// The classes of the libraries in these folders, which must have been built.
[[nodiscard]] Declarations readDeclarations(const QStringList &libraries);

} // namespace Vitrine::Test
