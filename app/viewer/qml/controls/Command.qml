import QtQuick.Controls.Fusion

Action {
    // Shown as a tick. Unlike `checked`, triggering does not change it, so it can stay bound to the state.
    property bool on: false
    property string keys: shortcut ? String(shortcut) : ""
}
