#include "Readers.h"
#include "Schema.h"
#include "Uri.h"

#include <QFileInfo>

namespace Vitrine::Gltf {
namespace {

int readCode(const Field &field, std::span<const int> codes, int fallback) {
    if (!field)
        return fallback;
    const auto found = std::find(codes.begin(), codes.end(), field.number());
    if (found != codes.end())
        return int(found - codes.begin());
    field.warn(QString("%1 is not allowed here, so the default is used").arg(field.number()));
    return fallback;
}

Sampler readSampler(const Field &object) {
    const int minFilter = readCode(object["minFilter"], filterCodes, int(filterCodes.size()) - 1);
    return {Filter(readCode(object["magFilter"], std::span(filterCodes).first(2), int(Filter::Linear))),
            Filter(minFilter % 2), MipFilter(minFilter / 2), Wrap(readCode(object["wrapS"], wrapCodes, 0)),
            Wrap(readCode(object["wrapT"], wrapCodes, 0))};
}

/// Reads only the images that textures show, and their fallbacks.
class ImageReader {
public:
    ImageReader(Document &document, Buffers &buffers, std::vector<Image> &images)
        : m_document(document), m_buffers(buffers), m_images(images), m_objects(document.root()["images"].elements()) {
        for (const Field &object : m_objects)
            m_images.push_back({.name = object["name"].string(),
                                .place = document.placeOf("images", m_images.size()),
                                .key = readAssetKey(object)});
    }

    void readImagesOf(const Field &object, Texture &texture) {
        const Field plain = object["source"];
        for (const ImageFormat &format : imageFormats) {
            const Field source = format.extension ? object.extension(format.extension)["source"] : Field();
            const int image = load(source, !plain);
            texture.image = std::max(texture.image, image);
            if (image < 0 || m_images[image].encoded.empty())
                continue;
            const QString obstacle = whyNotRead(m_images[image].encoded);
            if (obstacle.isEmpty()) {
                texture.image = image;
                texture.fallbackImage = load(plain, false);
                return;
            }
            if (isRequired(format.extension))
                source.fail(
                    QString("the file requires %1, but this image is not read: %2").arg(format.extension, obstacle));
            if (plain)
                m_images[image].encoded = {};
        }
        if (plain)
            texture.image = load(plain);
        else if (texture.image < 0 && object["extensions"])
            object.warn("the texture has no image in a format that is read, so the model is drawn without it");
    }

private:
    [[nodiscard]] bool isRequired(std::string_view extension) const {
        return std::ranges::count(m_document.root()["extensionsRequired"].elements(), extension, &Field::text) > 0;
    }

    /// With `needed`, one that cannot be read gets a warning.
    int load(const Field &source, bool needed = true) {
        const int index = source.index(m_images.size(), "image");
        if (index < 0 || !m_images[index].encoded.empty())
            return index;
        const Field &object = m_objects[index];
        const Field uri = object["uri"];
        Resource resource;
        if (uri)
            resource = readUri(m_document.context(), uri);
        else if (const Field view = object["bufferView"])
            resource.bytes = m_buffers.view(view).bytes;
        else
            resource.failure = R"(it has neither "uri" nor "bufferView")";
        if (resource.bytes.empty() && needed)
            (uri ? uri : object)
                .warn("cannot read the image: " + (resource.failure.isEmpty() ? "it is empty" : resource.failure));

        Image &image = m_images[index];
        image.path = resource.path;
        image.encoded = resource.bytes;
        if (image.name.isEmpty())
            image.name = QFileInfo(image.path).fileName();
        return index;
    }

    Document &m_document;
    Buffers &m_buffers;
    std::vector<Image> &m_images;
    std::vector<Field> m_objects;
};

} // namespace

void readTextures(Document &document, Buffers &buffers, Asset &asset) {
    std::vector<Sampler> samplers;
    for (const Field &object : document.root()["samplers"].elements())
        samplers.push_back(readSampler(object));
    ImageReader images(document, buffers, asset.images);
    for (const Field &object : document.root()["textures"].elements()) {
        const int sampler = object["sampler"].index(samplers.size(), "sampler");
        asset.textures.push_back(
            {object["name"].string(), -1, sampler < 0 ? Sampler() : samplers[sampler], readAssetKey(object)});
        images.readImagesOf(object, asset.textures.back());
        document.context().checkpoint(0.3);
    }
}

} // namespace Vitrine::Gltf
