import QtQuick

// Blue shows where a view is transparent.
Rectangle {
    width: 200
    height: 200
    color: "blue"
}
