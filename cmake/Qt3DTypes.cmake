# The type descriptions that come with Qt3D are faulty: classes lack their base, revisions do not match, and some of
# Qt Quick's types are hidden. This writes mended copies for qmllint and Qt Creator, which Vitrine's modules build on.
# Their folder can also go first on a tool's import path, for files that import Qt3D themselves.

function(vitrine_mend_types uri dependency)
    string(REPLACE "." "/" folder ${uri})
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_QML BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qt_modules)
    set(text "import QtQuick.tooling 1.2\nModule {}\n")
    if(EXISTS ${qt_modules}/${folder}/plugins.qmltypes)
        file(READ ${qt_modules}/${folder}/plugins.qmltypes text)
    endif()

    if(text MATCHES "qmlplugindump")
        string(REGEX REPLACE "\n    dependencies: \\[[^]]*]" "" text "${text}")
        string(REGEX REPLACE "exports: \\[[ \n]*(\"[^ ]+) [^]]*]" "exports: [\\1 2.0\"]" text "${text}")
        string(REGEX REPLACE "exportMetaObjectRevisions: \\[[^]]*]" "exportMetaObjectRevisions: [512]" text "${text}")
        string(REGEX REPLACE "[;\n] +revision: [0-9]+" "" text "${text}")
    endif()
    string(REGEX REPLACE
        "\n    Component {(\n +file: [^\n]*)?\n +name: \"Q(Window|Color|Matrix4x4|Quaternion|Vector.D)\"(\n        [^\n]*)*\n    }"
        "" text "${text}")
    foreach(pair IN ITEMS QAttribute=QNode QComponent=QNode QEntity=QNode QJoint=QNode QTransform=QComponent
            QSkeletonLoader=QAbstractSkeleton Quick::Quick3DEntityLoader=QEntity Quick::Quick3DNodeInstantiator=QNode)
        string(REGEX MATCH "(.*)=(.*)" pair ${pair})
        set(name "\n        name: \"Qt3DCore::${CMAKE_MATCH_1}\"")
        set(base "\n        prototype: \"Qt3DCore::${CMAKE_MATCH_2}\"")
        string(REPLACE "${name}" "${name}${base}" text "${text}")
    endforeach()
    set(name "\n        name: \"Qt3DCore::QNode\"")
    string(REPLACE "${name}" "${name}\n        defaultProperty: \"data\"" text "${text}")

    set(copy ${QT_QML_OUTPUT_DIRECTORY}/Vitrine/tooling/${folder})
    file(WRITE ${copy}/plugins.qmltypes "${text}")
    file(WRITE ${copy}/qmldir "module ${uri}\ntypeinfo plugins.qmltypes\ndepends ${dependency}\n")
endfunction()

vitrine_mend_types(Qt3D.Core QtQuick)
foreach(uri IN ITEMS Qt3D.Render Qt3D.Input Qt3D.Logic)
    vitrine_mend_types(${uri} Vitrine.tooling.Qt3D.Core)
endforeach()
foreach(uri IN ITEMS Qt3D.Animation Qt3D.Extras QtQuick.Scene3D)
    vitrine_mend_types(${uri} Vitrine.tooling.Qt3D.Render)
endforeach()
