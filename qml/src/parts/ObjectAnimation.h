#pragma once

#include <Vitrine/Animation.h>

#include <QObject>

namespace Vitrine {

/// Sets the properties of a program's objects as the animation would set those of its own targets. The channels of its
/// first target go to the first object, and so on; or, if there are as many objects as channels, one to each.
/// Returns the name of a property that an object lacks, or nothing.
QByteArray animateObjects(const Animation &animation, double seconds, const QList<QObject *> &objects);

} // namespace Vitrine
