#include "GltfFile.h"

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

int GltfFile::imageOf(const QString &imageFile) {
    const StoredImage image = store({.encoded = readFile(imageFile)});
    if (image.bytes.isEmpty())
        throw InputError{{imageFile}, "this is not an image that can be read"};
    if (m_container.glbVersion == 0 && image.original && !imageFile.startsWith(':'))
        return findOrAppend("/images", "{\"uri\": " + stringText(relativeUri(m_path, imageFile)) + '}');

    const QByteArray start = "{\"name\": " + stringText(QFileInfo(imageFile).fileName()) + ", ";
    if (!m_container.binary || !m_json.find("/buffers/0") || m_json.find("/buffers/0/uri"))
        return findOrAppend("/images", start + R"("uri": "data:)" + image.format.mimeType + ";base64," +
                                           image.bytes.toBase64() + "\"}");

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
    return findOrAppend("/images", start + "\"bufferView\": " + QByteArray::number(view) +
                                       ", \"mimeType\": " + stringText(image.format.mimeType) + '}');
}

int GltfFile::textureOf(const QString &imageFile, int like) {
    if (!m_images.contains(imageFile))
        m_images.emplace(imageFile, imageOf(imageFile));
    QByteArray texture = "{\"source\": " + QByteArray::number(m_images[imageFile]);
    if (const QString sampler = QString("/textures/%1/sampler").arg(like); m_json.find(sampler))
        texture += ", \"sampler\": " + m_json.textAt(sampler);
    return findOrAppend("/textures", texture + '}');
}

QByteArray GltfFile::content() const {
    return m_container.glbVersion == 0 ? m_json.content()
                                       : m_container.repacked(m_path, m_json.content(), m_grownBinary);
}

} // namespace Vitrine::Save
