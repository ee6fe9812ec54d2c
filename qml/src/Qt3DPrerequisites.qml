pragma Singleton
import QtQml
// qmllint disable unused-imports
import Qt3D.Core
import Qt3D.Render

// Not for use. Qt3D's modules give nodes their children and components in QML, but only types that are first used
// after those modules were loaded. An import of Vitrine loads its singletons first, and this one loads them.
QtObject {}
