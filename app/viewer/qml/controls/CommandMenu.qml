import QtQuick.Controls.Fusion

Menu {
    width: 280
    padding: 4
    background: Card {}
    delegate: MenuEntry {}
}
