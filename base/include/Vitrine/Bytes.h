#pragma once

#include <Vitrine/Api.h>

#include <QByteArray>

#include <cstddef>
#include <memory>
#include <vector>

namespace Vitrine {

/// Immutable bytes that keep their storage alive. Copies and slices share it.
class VITRINE_API Bytes {
public:
    Bytes() = default;
    explicit Bytes(QByteArray data);
    /// Bytes that stay valid for as long as `owner` lives.
    Bytes(const char *data, size_t size, std::shared_ptr<const void> owner)
        : m_data(data), m_size(size), m_owner(std::move(owner)) {}

    template <typename T>
    [[nodiscard]] static Bytes fromVector(std::vector<T> values) {
        const auto owner = std::make_shared<const std::vector<T>>(std::move(values));
        return {reinterpret_cast<const char *>(owner->data()), owner->size() * sizeof(T), owner};
    }

    [[nodiscard]] const char *data() const { return m_data; }
    [[nodiscard]] size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }

    /// The range is cut to the bytes that exist.
    [[nodiscard]] Bytes slice(size_t offset, size_t size) const;
    /// An array over the same storage, which it does not keep alive. It does not end in a zero byte.
    [[nodiscard]] QByteArray rawArray() const { return QByteArray::fromRawData(m_data, qsizetype(m_size)); }

private:
    const char *m_data = nullptr;
    size_t m_size = 0;
    std::shared_ptr<const void> m_owner;
};

} // namespace Vitrine
