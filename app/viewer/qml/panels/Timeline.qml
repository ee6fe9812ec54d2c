pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

Pane {
    id: timeline

    required property Commands commands
    readonly property ModelView view: commands.view
    readonly property var speeds: [-1, 0.1, 0.25, 0.5, 1, 2, 4]
    readonly property bool roomy: width > 560

    padding: 6

    RowLayout {
        anchors.fill: parent
        spacing: 4

        Choice {
            objectName: "clip"
            Layout.preferredWidth: timeline.roomy ? 130 : 80
            Accessible.name: qsTr("Clip")
            model: [qsTr("Rest pose"), ...Array.from(timeline.view.playback.clips, (name, i) => name || qsTr("Clip %1").arg(i))]
            chosen: timeline.view.playback.clip + 1
            onActivated: index => {
                timeline.view.playback.clip = index - 1;
                timeline.view.playback.time = 0;
            }
        }
        IconButton {
            visible: timeline.roomy
            command: timeline.commands.stepBack
        }
        IconButton {
            objectName: "play"
            command: timeline.commands.play
        }
        IconButton {
            visible: timeline.roomy
            command: timeline.commands.stepForward
        }
        Track {
            id: scrubber

            objectName: "scrubber"
            Layout.fillWidth: true
            Layout.rightMargin: 4
            Accessible.name: qsTr("Time")
            stepSize: 0.01
            value: timeline.view.playback.duration > 0 ? timeline.view.playback.time / timeline.view.playback.duration : 0
            onMoved: {
                const part = value;
                timeline.view.playback.playing = false;
                timeline.view.playback.clip = Math.max(0, timeline.view.playback.clip);
                timeline.view.playback.time = part * timeline.view.playback.duration;
            }

            Repeater {
                model: timeline.commands.session.clipKeys.marks

                Rectangle {
                    required property real modelData

                    objectName: "key"
                    x: Math.round(6 + modelData * (scrubber.width - 13))
                    y: scrubber.height - 3
                    width: 1
                    height: 5
                    color: timeline.commands.session.clipKeys.ofNode ? Theme.warning : Theme.dimText
                }
            }
        }
        Caption {
            Layout.preferredWidth: 140
            visible: timeline.roomy
            text: qsTr("%1 / %2 s  ·  %3").arg(timeline.view.playback.time.toFixed(2))
                .arg(timeline.view.playback.duration.toFixed(2)).arg(Math.round(timeline.view.playback.time * 30))
            horizontalAlignment: Text.AlignHCenter
            color: Theme.dimText
        }
        Choice {
            objectName: "speed"
            Layout.preferredWidth: 72
            Accessible.name: qsTr("Speed")
            model: timeline.speeds.map(speed => qsTr("%1×").arg(speed))
            chosen: timeline.speeds.indexOf(timeline.view.playback.speed)
            onActivated: index => timeline.view.playback.speed = timeline.speeds[index]
        }
        IconButton { command: timeline.commands.loop }
    }
}
