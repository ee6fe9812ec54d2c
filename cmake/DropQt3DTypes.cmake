# cmake -DFILE=<.qmltypes> -P DropQt3DTypes.cmake
# qmltyperegistrar repeats a module's Qt3D base classes, without their bases and children. They would hide the mended
# descriptions of Qt3DTypes.cmake.
file(READ ${FILE} text)
set(name "name: \"Qt3D(Core|Render)::[^\n]*")
string(REGEX REPLACE "\n    Component { file: [^;]*; ${name}" "" text "${text}")
string(REGEX REPLACE "\n    Component {\n +file: [^\n]*\n +${name}(\n        [^\n]*)*\n    }" "" text "${text}")
file(WRITE ${FILE} "${text}")
