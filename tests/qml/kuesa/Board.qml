import Vitrine.Kuesa

// The board of ViewCase. Its squares are at 50 and 150.
View3D {
    width: 200
    height: 200
    source: Qt.resolvedUrl("../scene/data/board.gltf")
    backgroundColor: "black"
}
