vitrine_test(AssimpTest LINK Vitrine::Importers)
qt_add_resources(AssimpTest models PREFIX /models BASE data FILES data/tile.obj data/tile.mtl)
