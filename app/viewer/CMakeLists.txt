# The window. It is a library so that tests can open it too; none of it is public API.
vitrine_library(Viewer PCH ${VITRINE_PCH_ASSET} <QAbstractListModel> <QQmlEngine> <QQuickItem> <QTimer> <Qt3DCore/QEntity>)
set_target_properties(VitrineViewer PROPERTIES AUTOMOC ON)
target_link_libraries(VitrineViewer PUBLIC Vitrine::Qml)
vitrine_qml_module(VitrineViewer VitrineViewer NO_PLUGIN DEPENDENCIES QtQuick Vitrine)
