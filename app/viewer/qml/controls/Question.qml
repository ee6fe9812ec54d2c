pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

Sheet {
    id: question

    property string message
    // Objects with `text`, and with `then` if the answer does more than close. The last is the default.
    property var answers: []

    function ask(heading: string, text: string, choices: var) {
        title = heading;
        message = text;
        answers = choices;
        open();
        buttons.itemAt(buttons.count - 1).forceActiveFocus(Qt.TabFocusReason);
    }

    function answer(index: int) {
        close();
        Qt.callLater(answers[index].then ?? (() => {})); // qmllint disable type
    }

    objectName: "question"
    width: 440
    closePolicy: Popup.CloseOnEscape
    contentItem: Caption {
        text: question.message
        wrapMode: Text.Wrap
        maximumLineCount: 16
    }
    footer: Item {
        implicitHeight: row.height + 16

        Row {
            id: row

            x: parent.width - width - 18
            spacing: 8

            Repeater {
                id: buttons

                model: question.answers

                Button {
                    required property int index
                    required property var modelData

                    objectName: "answer " + text
                    text: modelData.text
                    horizontalPadding: 12
                    onClicked: question.answer(index)
                    Keys.onReturnPressed: question.answer(index)
                    Keys.onEnterPressed: question.answer(index)
                }
            }
        }
    }
}
