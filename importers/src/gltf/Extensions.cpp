#include "Readers.h"

#include <Vitrine/PbrModel.h>

namespace Vitrine::Gltf {
namespace {

QStringList supportedExtensions() {
    QStringList names{"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_property_animation",
                      "KDAB_custom_material", "KHR_animation_pointer", "KHR_lights_punctual", "KHR_materials_unlit",
                      "KHR_materials_variants", "KHR_mesh_quantization", "KHR_meshopt_compression",
                      "KHR_node_visibility", "KHR_texture_transform", "KHR_draco_mesh_compression",
                      // Only metadata.
                      "KHR_xmp", "KHR_xmp_json_ld"};
    for (const ImageFormat &format : imageFormats) {
        if (format.extension)
            names << format.extension;
    }
    for (const KuesaExtension &extension : kuesaExtensions)
        names << extension.name << extension.olderName;
    for (const PbrValue &value : pbrValues()) {
        if (const QString path = value.gltfPath; path.startsWith("extensions/"))
            names << path.section('/', 1, 1);
    }
    return names;
}

} // namespace

void checkExtensions(Document &document) {
    static const QStringList supported = supportedExtensions();
    for (const Field &name : document.root()["extensionsRequired"].elements()) {
        if (!supported.contains(name.string()))
            name.fail("the file requires the extension " + name.string() + ", which is not supported");
    }
    for (const Field &name : document.root()["extensionsUsed"].elements()) {
        if (!supported.contains(name.string()))
            name.warn("the extension " + name.string() + " is not supported, and is ignored");
    }
}

} // namespace Vitrine::Gltf
