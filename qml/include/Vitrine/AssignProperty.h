#pragma once

namespace Vitrine {

/// The body of a plain setter: stores the value, and emits the signal if that is a change.
template <typename Object, typename Field, typename Value>
void assignProperty(Object *object, Field &field, const Value &value, void (Object::*changed)()) {
    if (field == value)
        return;
    field = value;
    (object->*changed)();
}

} // namespace Vitrine
