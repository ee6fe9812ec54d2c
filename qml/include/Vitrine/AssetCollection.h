#pragma once

#include <Vitrine/Api.h>

#include <Qt3DCore/QNode>

#include <QStringList>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace Vitrine {

/// The things of one kind in a SceneEntity, by name. Each object is made when it is first asked for.
class VITRINE_API AssetCollection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SceneEntity has the collections.")
    Q_PROPERTY(QStringList names READ names NOTIFY namesChanged)
    Q_PROPERTY(int size READ size NOTIFY namesChanged)

public:
    /// In the order of the files.
    [[nodiscard]] QStringList names() const { return m_names; }
    /// A count.
    [[nodiscard]] int size() const { return int(m_names.size()); }
    Q_INVOKABLE bool contains(const QString &name) const { return m_makers.contains(name); }
    /// Null if nothing has that name. The object lives until its file is unloaded.
    Q_INVOKABLE Qt3DCore::QNode *find(const QString &name) const;

signals:
    /// Also emitted when the same names lead to new objects, as after a reload.
    void namesChanged();

private:
    friend class SceneEntity;
    friend class NamedAsset;

    using Maker = std::function<Qt3DCore::QNode *()>;
    struct Entry {
        QString name;
        Maker make;
    };

    explicit AssetCollection(QObject *parent) : QObject(parent) {}
    /// A name that is taken gets `_1`, `_2` and so on.
    void assign(const std::vector<Entry> &entries);

    QStringList m_names;
    QHash<QString, Maker> m_makers;
};

} // namespace Vitrine
