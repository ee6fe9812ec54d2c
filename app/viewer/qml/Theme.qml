pragma Singleton
import QtQuick

QtObject {
    property bool dark: true

    readonly property color panel: dark ? "#23262b" : "#f1f2f4"
    readonly property color field: dark ? "#191b1f" : "#ffffff"
    readonly property color button: dark ? "#363a42" : "#fafafb"
    readonly property color border: dark ? "#3a3e46" : "#cfd3d9"
    readonly property color hover: dark ? "#18ffffff" : "#14000000"
    readonly property color text: dark ? "#e3e6ea" : "#1d2127"
    readonly property color dimText: dark ? "#9ba2ad" : "#5b636e"
    readonly property color disabledText: dark ? "#626873" : "#a2a8b0"
    readonly property color accent: dark ? "#5aa9ff" : "#1468cf"
    readonly property color selection: dark ? "#2f5480" : "#c6defa"
    readonly property color warning: dark ? "#f2b84b" : "#9a6400"
    readonly property color error: dark ? "#ff7b72" : "#c22b22"
    readonly property color viewport: dark ? "#303030" : "#dcdee2"

    readonly property int margin: 10
    readonly property int rowHeight: 26
    readonly property int labelWidth: 118

    function icon(name: string): url {
        return "qrc:/vitrine/icons/" + name + ".svg";
    }
}
