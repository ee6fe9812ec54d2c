#pragma once

#include "ImportContext.h"

#include <deque>

namespace Vitrine::Yaml {

struct Item;

/// A value with the key that leads to it. An element of a list is its own key.
struct Field {
    const Item *key = nullptr;
    const Item *value = nullptr;

    explicit operator bool() const { return value != nullptr; }
    const Item *operator->() const { return value; }
    /// What a message about the value should point at. The parser puts an empty value at whatever follows it.
    [[nodiscard]] const Item &mark() const;
};

/// A YAML node. An alias is the item that it names, and merge keys are already worked in.
struct Item {
    enum class Kind { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    QString tag; ///< Such as `!sphere`. Empty for none, and for YAML's own.
    QString text;
    std::vector<Field> fields; ///< Of a list or a map.
    int line = 0;              ///< From 0.
    int offset = 0;            ///< In bytes.
    int column = 0;            ///< In bytes, from 0.
    size_t weight = 0;         ///< How many items it would have with all aliases written out; 0 while it is read.
    bool holdsAnchor = false;  ///< On itself or inside.

    /// Nothing, or only a tag.
    [[nodiscard]] bool blank() const { return kind == Kind::Null || (kind == Kind::Scalar && text.isEmpty()); }
    /// The field of a map with exactly this key.
    [[nodiscard]] Field find(const char *key) const;
};

/// The file of an import, as a tree that knows its places.
class Document {
public:
    static constexpr size_t maxBytes = size_t(64) << 20;
    /// The most values that aliases may add to those that are written out.
    static constexpr size_t maxAliasedValues = 5'000'000;

    /// Throws InputError.
    explicit Document(ImportContext &context) : Document(context, contentOf(context)) {}
    /// The same for text that is to take the file's place.
    Document(ImportContext &context, const Bytes &content);

    [[nodiscard]] const Item &root() const { return *m_root; }
    [[nodiscard]] Place placeOf(const Item &item) const;
    /// The `#rrggbb` that YAML took for a comment on the item's line, if any.
    [[nodiscard]] QString colorCommentAfter(const Item &item) const;

    void warn(const Item &item, const QString &cause) const { m_context.warn(placeOf(item), cause); }
    void error(const Item &item, const QString &cause) const { m_context.error(placeOf(item), cause); }
    [[nodiscard]] ImportContext &context() const { return m_context; }

private:
    class Builder;

    [[nodiscard]] static Bytes contentOf(ImportContext &context);
    /// Throws at what copying from a web page or a chat leaves in the text.
    void refusePasteMarks() const;
    void parse();
    [[nodiscard]] InputError syntaxError(const Item &at, const QString &cause) const;

    ImportContext &m_context;
    QByteArray m_text;
    std::vector<int> m_continuationBytes; ///< Where the bytes are that start no character.
    std::deque<Item> m_items;
    const Item *m_root = nullptr;
};

/// Text of the file for a message: in quotes, on one line, and not too long.
[[nodiscard]] QString quote(const QString &text);
/// What to say about a colour that is a comment.
[[nodiscard]] QString adviceToQuote(const QString &color);

} // namespace Vitrine::Yaml
