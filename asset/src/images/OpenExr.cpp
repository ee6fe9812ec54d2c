#include "Decoders.h"

#ifndef VITRINE_WITHOUT_OPENEXR
#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>

#include <span>
#endif

namespace Vitrine {

#ifdef VITRINE_WITHOUT_OPENEXR

DecodedImage decodeOpenExr(const Bytes & /*encoded*/) {
    throw DecodingError{"this build of Vitrine has no OpenEXR; see VITRINE_WITH_OPENEXR"};
}

#else

namespace {

class ExrSource : public Imf::IStream {
public:
    explicit ExrSource(const Bytes &encoded) : IStream("image"), m_encoded(encoded) {}

    bool read(char *out, int count) override {
        const Bytes part = m_encoded.slice(m_offset, size_t(count));
        if (part.size() != size_t(count)) {
            overrun = true;
            throw Iex::InputExc(cutShort);
        }
        std::copy_n(part.data(), count, out);
        m_offset += part.size();
        return m_offset < m_encoded.size();
    }
    uint64_t tellg() override { return m_offset; }
    void seekg(uint64_t offset) override { m_offset = offset; }

    bool overrun = false;

private:
    const Bytes &m_encoded;
    size_t m_offset = 0;
};

/// What stands before R, G and B in the names of the channels: nothing, or the first layer that has them.
std::optional<std::string> colorLayer(const Imf::ChannelList &channels) {
    if (channels.findChannel("R"))
        return "";
    for (auto channel = channels.begin(); channel != channels.end(); ++channel) {
        if (const std::string name = channel.name(); name.ends_with(".R"))
            return name.substr(0, name.size() - 1);
    }
    return std::nullopt;
}

QImage readExr(Imf::InputFile &file) {
    const Imath::Box2i window = file.header().dataWindow();
    const QSize size(window.size().x + 1, window.size().y + 1);
    checkFitsInMemory(size);
    const Imf::ChannelList &channels = file.header().channels();
    const std::optional<std::string> layer = colorLayer(channels);
    if (!layer && (!channels.findChannel("Y") || channels.findChannel("RY")))
        throw DecodingError{"it has neither R, G and B channels nor a grey Y alone"};

    QImage image = allocateImage(size, QImage::Format_RGBA32FPx4);
    auto *const pixels = reinterpret_cast<glm::vec4 *>(image.bits());
    Imf::FrameBuffer buffer;
    for (int c = 0; c < 4; ++c) {
        buffer.insert(layer || c > 0 ? layer.value_or("") + "RGBA"[c] : "Y",
                      Imf::Slice::Make(Imf::FLOAT, &pixels[0][c], window, sizeof(glm::vec4),
                                       size_t(image.bytesPerLine()), 1, 1, c == 3 ? 1 : 0));
    }
    file.setFrameBuffer(buffer);
    file.readPixels(window.min.y, window.max.y);
    for (glm::vec4 &pixel : std::span(pixels, layer ? 0 : size_t(size.width()) * size.height()))
        pixel.g = pixel.b = pixel.r;
    return image;
}

} // namespace

DecodedImage decodeOpenExr(const Bytes &encoded) {
    ExrSource source(encoded);
    try {
        Imf::InputFile file(source);
        return fitted(readExr(file));
    } catch (const Iex::BaseExc &failure) {
        throw DecodingError{source.overrun ? cutShort : failure.what()};
    }
}

#endif

} // namespace Vitrine
