#include "Readers.h"

#include <Vitrine/PbrModel.h>

namespace Vitrine::Gltf {
namespace {

QStringList supportedExtensions() {
    QStringList names{"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_property_animation",
                      "EXT_texture_webp", "KDAB_custom_material", "KHR_animation_pointer", "KHR_draco_mesh_compression",
                      "KHR_lights_punctual", "KHR_materials_unlit", "KHR_materials_variants", "KHR_mesh_quantization",
                      "KHR_texture_transform",
                      // Only metadata.
                      "KHR_xmp", "KHR_xmp_json_ld",
                      // Not decoded, but each texture that needs it says so itself.
                      "KHR_texture_basisu"};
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
