#include <Vitrine/AssetCollection.h>

#include <QSet>

namespace Vitrine {

Qt3DCore::QNode *AssetCollection::find(const QString &name) const {
    const Maker make = m_makers.value(name);
    return make ? make() : nullptr;
}

void AssetCollection::assign(const std::vector<Entry> &entries) {
    // A made-up name must not take the place of one that a file really has.
    QSet<QString> written;
    for (const Entry &entry : entries)
        written << entry.name;

    m_names.clear();
    m_makers.clear();
    QHash<QString, int> repeats;
    for (const Entry &entry : entries) {
        QString name = entry.name;
        while (m_makers.contains(name) || (name != entry.name && written.contains(name)))
            name = entry.name + '_' + QString::number(++repeats[entry.name]);
        m_names << name;
        m_makers.insert(name, entry.make);
    }
}

} // namespace Vitrine
