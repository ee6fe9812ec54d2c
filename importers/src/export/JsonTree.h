#pragma once

#include <Vitrine/Json.h>
#include <Vitrine/Value.h>

#include <QVariant>

namespace Vitrine::Export {

/// JSON that is being built. A path is a JSON pointer without its first slash; the objects on it are made as needed.
class JsonTree {
public:
    /// An empty object.
    JsonTree() : m_node(rapidjson::kObjectType) {}
    JsonTree(bool value) : m_node(value) {}
    JsonTree(int value) : m_node(value) {}
    JsonTree(size_t value) : m_node(uint64_t(value)) {}
    /// A number that a float holds exactly is written with a float's digits. One that is not finite becomes 0.
    JsonTree(double value);
    JsonTree(const QString &text);
    JsonTree(const char *text) : JsonTree(QString(text)) {}
    JsonTree(const Value &value);
    explicit JsonTree(const JsonValue &value);
    template <int Size, typename T>
    JsonTree(const glm::vec<Size, T> &vector) : JsonTree(std::vector<T>(&vector.x, &vector.x + Size)) {}
    template <typename T>
    JsonTree(const std::vector<T> &items) : m_node(rapidjson::kArrayType) {
        for (const T &item : items)
            append({}, item);
    }

    /// An object that has the name, unless that is empty.
    [[nodiscard]] static JsonTree named(const QString &name);

    /// Of maps, lists, strings, booleans and numbers. Anything else is null.
    [[nodiscard]] static JsonTree fromVariant(const QVariant &value);

    /// Gives it a `KDAB_asset_key`, unless the key is empty.
    JsonTree &keyed(const QString &key) { return key.isEmpty() ? *this : set("extensions/KDAB_asset_key/key", key); }
    JsonTree &set(const QString &path, JsonTree value);
    /// Returns the new element's index.
    int append(const QString &path, JsonTree value);

    /// The keys of all objects that stand under a key "extensions".
    [[nodiscard]] QStringList extensionNames() const;
    void renameExtension(const char *from, const char *to);
    [[nodiscard]] QByteArray text(bool indented) const;

private:
    using Node = rapidjson::GenericValue<rapidjson::UTF8<>, JsonAllocator>;

    [[nodiscard]] Node &at(const QString &path);
    /// Calls `visit` with the key of each extension. `Tree` is Node, or a constant one.
    template <typename Tree, typename Visit>
    static void forEachExtension(Tree &node, const Visit &visit);

    Node m_node;
};

} // namespace Vitrine::Export
