#include "GltfFile.h"

#include "gltf/Schema.h"
#include "writing/JsonText.h"
#include "writing/OutputFiles.h"
#include "writing/StoredImage.h"

#include <Vitrine/Files.h>

#include <QFileInfo>

namespace Vitrine::Save {

using namespace Writing;

GltfFile::GltfFile(const QString &path, const Bytes &content)
    : m_path(path), m_container(path, content), m_json(path, m_container.unpaddedJson()) {}

int GltfFile::findOrAppend(const QString &list, const QByteArray &object) {
    const JsonDocument wanted(m_path, Bytes(object));
    if (const JsonValue *existing = m_json.find(list); existing && existing->IsArray()) {
        if (const auto *found = std::find(existing->Begin(), existing->End(), wanted.root()); found != existing->End())
            return int(found - existing->Begin());
    }
    return m_json.append(list, object);
}

void GltfFile::declareExtensionsOf(const QString &pointer) {
    const QStringList tokens = pointer.split('/');
    for (qsizetype i = 0; i + 1 < tokens.size(); ++i) {
        if (tokens[i] == "extensions")
            std::ignore = findOrAppend("/extensionsUsed", stringText(tokens[i + 1]));
    }
}

QByteArray GltfFile::imageText(const QString &imageFile) {
    const StoredImage image = store({.encoded = readFile(imageFile)});
    if (image.bytes.isEmpty())
        throw InputError{{imageFile}, "this is not an image that can be read"};
    if (m_container.glbVersion == 0 && image.original && !imageFile.startsWith(':'))
        return "{\"uri\": " + stringText(relativeUri(m_path, imageFile)) + '}';

    const QByteArray start = "{\"name\": " + stringText(QFileInfo(imageFile).fileName()) + ", ";
    if (!m_container.binary || !m_json.find("/buffers/0") || m_json.find("/buffers/0/uri"))
        return start + R"("uri": "data:)" + image.format.mimeType + ";base64," + image.bytes.toBase64() + "\"}";

    QByteArray &binary = m_grownBinary ? *m_grownBinary : m_grownBinary.emplace(m_container.binary->rawArray());
    qsizetype offset = binary.indexOf(image.bytes);
    if (offset < 0) {
        offset = binary.append(-binary.size() & 3, '\0').size();
        binary += image.bytes;
        m_json.set("/buffers/0/byteLength", QByteArray::number(binary.size()));
    }
    const int view =
        findOrAppend("/bufferViews", R"({"buffer": 0, "byteOffset": )" + QByteArray::number(offset) +
                                         ", \"byteLength\": " + QByteArray::number(image.bytes.size()) + '}');
    return start + "\"bufferView\": " + QByteArray::number(view) +
           ", \"mimeType\": " + stringText(image.format.mimeType) + '}';
}

int GltfFile::textureOf(const QString &imageFile, int like) {
    if (!m_images.contains(imageFile))
        m_images.emplace(imageFile, findOrAppend("/images", imageText(imageFile)));
    QByteArray texture = "{\"source\": " + QByteArray::number(m_images[imageFile]);
    if (const QString sampler = QString("/textures/%1/sampler").arg(like); m_json.find(sampler))
        texture += ", \"sampler\": " + m_json.textAt(sampler);
    return findOrAppend("/textures", texture + '}');
}

bool GltfFile::relink(int texture, const QString &imageFile) {
    const JsonValue *source = m_json.find(QString("/textures/%1/source").arg(texture));
    const QString image = QString("/images/%1").arg(source && source->IsInt() ? source->GetInt() : -1);
    if (!m_json.find(image))
        return false;
    JsonSplicer fresh(m_path, Bytes(imageText(imageFile)));
    for (const char *key : {"/uri", "/bufferView", "/mimeType"}) {
        if (fresh.find(key))
            m_json.set(image + key, fresh.textAt(key));
        else
            m_json.remove(image + key);
    }
    return true;
}

int GltfFile::wrapped(int texture, Wrap u, Wrap v) {
    JsonSplicer copy(m_path, Bytes(m_json.textAt(QString("/textures/%1").arg(texture))));
    const JsonValue *index = copy.find("/sampler");
    const QString old = QString("/samplers/%1").arg(index && index->IsInt() ? index->GetInt() : -1);
    JsonSplicer sampler(m_path, Bytes(m_json.find(old) ? m_json.textAt(old) : "{}"));
    bool differs = false;
    for (const auto &[key, wrap] : {std::pair("/wrapS", u), {"/wrapT", v}}) {
        const JsonValue *code = sampler.find(key);
        if ((code && code->IsInt() ? code->GetInt() : Gltf::wrapCodes[0]) == Gltf::wrapCodes[size_t(wrap)])
            continue;
        sampler.set(key, QByteArray::number(Gltf::wrapCodes[size_t(wrap)]));
        differs = true;
    }
    if (!differs)
        return texture;
    copy.set("/sampler", QByteArray::number(findOrAppend("/samplers", sampler.content())));
    return findOrAppend("/textures", copy.content());
}

QByteArray GltfFile::content() const {
    return m_container.glbVersion == 0 ? m_json.content()
                                       : m_container.repacked(m_path, m_json.content(), m_grownBinary);
}

} // namespace Vitrine::Save
