import QtQuick
import "../views"

ViewCase {
    // As in Kuesa, even a load that is not asynchronous starts from the event loop.
    function open(component: Component): var {
        const view = make(component)
        tryCompare(view, "loaded", true, patience)
        return view
    }
}
