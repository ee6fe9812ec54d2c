# Qt Quick 3D is under the GPL, so what links it is a component and a package of its own.

install(TARGETS VitrineQuick3D EXPORT VitrineQuick3DTargets COMPONENT quick3d)
install(EXPORT VitrineQuick3DTargets NAMESPACE Vitrine:: DESTINATION ${package_dir} COMPONENT quick3d)
find_libraries_from(${CMAKE_INSTALL_LIBDIR} VitrineQuick3D)
install_qml_module(VitrineQuick3Dplugin Vitrine/Quick3D quick3d)
install(FILES ../LICENSE DESTINATION ${data}/doc/vitrine-quick3d RENAME copyright COMPONENT quick3d)
