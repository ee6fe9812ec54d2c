#include "MaterialChange.h"

#include "gltf/Schema.h"
#include "writing/JsonText.h"
#include "writing/OutputFiles.h"

namespace Vitrine::Save {

QByteArray spliceOmat(const QString &file, const Bytes &content, const MaterialChange &change) {
    JsonSplicer json(file, content);
    for (const QString &name : change.editedSlots(false)) {
        const auto textureSlots = change.after.textureSlots(false);
        const auto slot = textureSlots.find(name);
        if (name != "uTexture")
            throw InputError{{file}, QString("an .omat has only the texture uTexture, not \"%1\"").arg(name)};
        if (slot == textureSlots.end())
            json.remove("/texture");
        else if (slot->second.file.isEmpty())
            throw InputError{{file}, "the texture has no image file that the material could name"};
        else
            json.set("/texture", Writing::stringText(Writing::pathFromBinaries(file, slot->second.file)));
    }
    for (const QString &name : change.editedValues(false)) {
        const QString pointer = "/uniforms/" + Gltf::pointerToken(name);
        const Value value = change.after.properties(false).value(name);
        if (value.numbers.empty())
            json.remove(pointer);
        else
            json.set(pointer, Writing::uniformText(value),
                     value.columns > 1 ? JsonSplicer::Literals::Alike : JsonSplicer::Literals::Typed);
    }
    return json.content();
}

} // namespace Vitrine::Save
