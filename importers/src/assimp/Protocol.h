#pragma once

#include <Vitrine/Asset.h>

#include <cstring>
#include <tuple>

/// What the library and the worker program say to each other. A message is its size in 8 bytes, then its fields.
/// The library sends a Request. The worker sends Replies; each that wants a file is answered with a FileAnswer.
namespace Vitrine::AssimpProtocol {

/// Raised with every change to the fields below.
inline constexpr uint32_t version = 1;

struct Request {
    uint32_t version = AssimpProtocol::version;
    QString fileName; ///< With no folder: the worker knows all files by their paths from the model.
    Bytes content;
    uint32_t flags = 0;
    bool animationOnly = false;
    /// Makes what a picture needs and an engine would not expect: generated texture coordinates, linear vertex
    /// colours, a figure for a bare skeleton, and clips that loop as a whole.
    bool forViewing = false;
};

struct FileAnswer {
    bool found = false;
    Bytes content;
};

struct Reply {
    QString wantedFile; ///< Empty in the last reply.
    QString failure;
    bool unknownFormat = false;
    QStringList warnings;
    /// Materials have only their `$` properties. An image that is not embedded has only `path`, as the file writes it.
    Asset asset;
    bool displayColors = false; ///< The colours of materials are sRGB, and not linear.
};

struct Damaged {};

// clang-format off
inline auto fields(Request &v) { return std::tie(v.version, v.fileName, v.content, v.flags, v.animationOnly, v.forViewing); }
inline auto fields(FileAnswer &v) { return std::tie(v.found, v.content); }
inline auto fields(Reply &v) { return std::tie(v.wantedFile, v.failure, v.unknownFormat, v.warnings, v.asset, v.displayColors); }
inline auto fields(Asset &v) {
    return std::tie(v.format, v.nodes, v.meshes, v.skins, v.materials, v.textures, v.images, v.cameras, v.lights,
                    v.animations, v.upAxisKnown);
}
inline auto fields(Node &v) { return std::tie(v.name, v.transform, v.children, v.mesh, v.skin, v.camera, v.light); }
inline auto fields(Mesh &v) { return std::tie(v.name, v.geometries, v.morphWeights); }
inline auto fields(Geometry &v) { return std::tie(v.topology, v.attributes, v.indices, v.morphTargets, v.material, v.bounds); }
inline auto fields(MorphTarget &v) { return std::tie(v.name, v.attributes); }
inline auto fields(VertexAttribute &v) { return std::tie(v.semantic, v.set, v.data); }
inline auto fields(DataView &v) { return std::tie(v.bytes, v.offset, v.stride, v.count, v.type, v.components, v.normalized); }
inline auto fields(Skin &v) { return std::tie(v.name, v.joints, v.inverseBindMatrices); }
inline auto fields(Material &v) { return std::tie(v.name, v.properties.values, v.properties.textures, v.doubleSided); }
inline auto fields(Value &v) { return std::tie(v.numbers); }
inline auto fields(Texture &v) { return std::tie(v.name, v.image, v.sampler); }
inline auto fields(Image &v) { return std::tie(v.name, v.path, v.encoded, v.pixels); }
inline auto fields(Camera &v) { return std::tie(v.name, v.verticalFov, v.aspectRatio); }
inline auto fields(NodeTarget &v) { return std::tie(v.node, v.property); }
inline auto fields(Light &v) { return std::tie(v.name, v.type, v.color, v.intensity, v.innerConeAngle, v.outerConeAngle); }
inline auto fields(Animation &v) { return std::tie(v.name, v.channels); }
inline auto fields(Channel &v) { return std::tie(std::get<NodeTarget>(v.target), v.times, v.values, v.before, v.after); }
// clang-format on

/// Writes or reads values, so that one description of the fields serves both ways.
class Archive {
public:
    Archive() = default;
    explicit Archive(Bytes input) : m_reading(true), m_input(std::move(input)) {}

    [[nodiscard]] QByteArray takeOutput() { return std::move(m_output); }

    template <typename T>
    void transfer(T &value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            raw(&value, sizeof value);
        } else if constexpr (requires { fields(value); }) {
            std::apply([this](auto &...field) { (this->transfer(field), ...); }, fields(value));
        } else if constexpr (requires { value.has_value(); }) {
            if (count(value.has_value()) > 0)
                transfer(m_reading ? value.emplace() : *value);
        } else if constexpr (requires { typename T::mapped_type; }) {
            std::vector<std::pair<QString, typename T::mapped_type>> entries(value.begin(), value.end());
            transfer(entries);
            value = T(entries.begin(), entries.end());
        } else if constexpr (requires { value.second; }) {
            transfer(value.first);
            transfer(value.second);
        } else {
            value.resize(count(value.size()));
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
                raw(value.data(), value.size() * sizeof(typename T::value_type));
            } else {
                for (auto &element : value)
                    transfer(element);
            }
        }
    }

    /// What is read shares the message's storage.
    void transfer(Bytes &bytes) {
        constexpr size_t alignment = 8;
        const size_t size = count(bytes.size());
        uint64_t padding = 0;
        raw(&padding, -(m_reading ? m_offset : size_t(m_output.size())) % alignment);
        if (m_reading)
            bytes = take(size);
        else
            m_output.append(bytes.data(), qsizetype(size));
    }

    /// Of 32 bits a pixel.
    void transfer(QImage &image) {
        QImage::Format format = image.format();
        transfer(format);
        const size_t width = count(image.width());
        const size_t height = count(image.height());
        if (m_reading)
            image = QImage(int(width), int(height), format);
        raw(image.bits(), image.sizeInBytes());
    }

private:
    Bytes take(size_t size) {
        Bytes part = m_input.slice(m_offset, size);
        if (part.size() < size)
            throw Damaged();
        m_offset += size;
        return part;
    }

    void raw(void *data, size_t size) {
        if (size > 0 && m_reading)
            std::memcpy(data, take(size).data(), size);
        else if (size > 0)
            m_output.append(static_cast<const char *>(data), qsizetype(size));
    }

    size_t count(uint64_t number) {
        transfer(number);
        if (m_reading && number > m_input.size())
            throw Damaged();
        return number;
    }

    bool m_reading = false;
    Bytes m_input;
    size_t m_offset = 0;
    QByteArray m_output;
};

template <typename Message>
[[nodiscard]] QByteArray encode(Message message) {
    Archive archive;
    uint64_t size = 0;
    archive.transfer(size);
    archive.transfer(message);
    QByteArray output = archive.takeOutput();
    size = output.size() - sizeof size;
    std::memcpy(output.data(), &size, sizeof size);
    return output;
}

/// `read(char *, size_t)` fills the buffer, or throws. Throws Damaged.
template <typename Message, typename Read>
[[nodiscard]] Message receive(Read read) {
    constexpr uint64_t largest = uint64_t(1) << 36;
    uint64_t size = 0;
    read(reinterpret_cast<char *>(&size), sizeof size);
    if (size > largest)
        throw Damaged();
    QByteArray content(qsizetype(size), Qt::Uninitialized);
    read(content.data(), size);
    Message message;
    Archive(Bytes(std::move(content))).transfer(message);
    return message;
}

} // namespace Vitrine::AssimpProtocol
