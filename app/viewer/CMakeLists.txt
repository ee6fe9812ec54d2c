# The window. It is a library so that tests can open it too; none of it is public API.
vitrine_library(Viewer)
vitrine_glue(VitrineViewer)
set_target_properties(VitrineViewer PROPERTIES AUTOMOC ON)
target_link_libraries(VitrineViewer PUBLIC Vitrine::Qml PRIVATE Vitrine::Pipeline VitrineShot)
# Settings has moved in Qt 6.5, and warns in its old place.
set(settings_module QtCore)
if(Qt6Qml_VERSION VERSION_LESS 6.5)
    set(settings_module Qt.labs.settings)
endif()
vitrine_qml_module(VitrineViewer VitrineViewer NO_PLUGIN DEPENDENCIES QtQuick Vitrine IMPORTS ${settings_module})
