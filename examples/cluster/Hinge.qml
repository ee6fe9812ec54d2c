import Vitrine

// Plays its clip forward to open a part, and backward to shut it, from wherever it stands.
AnimationPlayer {
    property bool open: false

    function toggle(): void {
        open = !open
        playbackRate = open ? 1 : -1
        running = true
    }
}
