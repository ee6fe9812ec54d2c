# The same program for qmake. Generate the classes first, in the build folder:
#
#     materialgen SOURCE/semdiffuse.json -o generated
#     qmake6 SOURCE && make

QT += quick
SOURCES += main.cpp
RESOURCES += Main.qml ball.gltf bands.png
include($$OUT_PWD/generated/semdiffuse/semdiffuse.pri)
