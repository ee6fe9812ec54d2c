#pragma once

#include <Qml/QmlPlace.h>

#include <QQmlListProperty>

namespace Vitrine {

/// A QML list over the getter and the setter of a QList of pointers. `Element` is QObject for Qt3D's types, which QML
/// knows only once their module is imported.
template <typename Element, auto Get, auto Set, typename Owner>
[[nodiscard]] QQmlListProperty<Element> listProperty(Owner *owner) {
    using List = QQmlListProperty<Element>;
    using Pointer = typename std::decay_t<decltype((owner->*Get)())>::value_type;
    static constexpr auto items = [](List *list) { return (static_cast<Owner *>(list->object)->*Get)(); };
    const auto append = [](List *list, Element *object) {
        if (auto *item = qobject_cast<Pointer>(object))
            (static_cast<Owner *>(list->object)->*Set)(items(list) << item);
        else if (object)
            warnAt(
                object,
                QString("this list takes only a %1").arg(std::remove_pointer_t<Pointer>::staticMetaObject.className()));
    };
    return {owner,
            nullptr,
            append,
            [](List *list) { return items(list).size(); },
            [](List *list, qsizetype index) -> Element * { return items(list).value(index); },
            [](List *list) { (static_cast<Owner *>(list->object)->*Set)({}); }};
}

} // namespace Vitrine
