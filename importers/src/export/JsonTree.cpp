#include "JsonTree.h"

#include "writing/JsonText.h"

#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

namespace Vitrine::Export {
namespace {

JsonAllocator allocator; // It has no state.

} // namespace

JsonTree::JsonTree(double value)
    : m_node(!std::isfinite(value)           ? 0.0
             : double(float(value)) == value ? Writing::floatText(float(value)).toDouble()
                                             : value) {}

JsonTree::JsonTree(const QString &text) {
    const QByteArray utf8 = text.toUtf8();
    m_node.SetString(utf8.constData(), rapidjson::SizeType(utf8.size()), allocator);
}

JsonTree::JsonTree(const Value &value) : m_node(rapidjson::kArrayType) {
    for (const double number : value.numbers) {
        JsonTree item = value.scalar == Value::Scalar::Bool  ? JsonTree(number != 0)
                        : value.scalar == Value::Scalar::Int ? JsonTree(int(number))
                                                             : JsonTree(number);
        if (value.numbers.size() == 1)
            m_node.Swap(item.m_node);
        else
            append({}, std::move(item));
    }
}

JsonTree::JsonTree(const JsonValue &value) : m_node(value, allocator) {}

JsonTree JsonTree::named(const QString &name) {
    JsonTree object;
    if (!name.isEmpty())
        object.set("name", name);
    return object;
}

JsonTree::Node &JsonTree::at(const QString &path) {
    Node *node = &m_node;
    for (QString token : path.isEmpty() ? QStringList() : path.split('/')) {
        if (node->IsArray()) {
            node = &(*node)[token.toUInt()];
            continue;
        }
        JsonTree key(token.replace("~1", "/").replace("~0", "~"));
        auto member = node->FindMember(key.m_node);
        if (member == std::as_const(*node).MemberEnd())
            member = node->AddMember(key.m_node, Node(rapidjson::kObjectType), allocator).MemberEnd() - 1;
        node = &member->value;
    }
    return *node;
}

JsonTree &JsonTree::set(const QString &path, JsonTree value) {
    at(path).Swap(value.m_node);
    return *this;
}

int JsonTree::append(const QString &path, JsonTree value) {
    Node &list = at(path);
    if (!list.IsArray())
        list.SetArray();
    return int(list.PushBack(value.m_node, allocator).Size()) - 1;
}

void JsonTree::addExtensionNames(const Node &node, QStringList &names) {
    if (node.IsArray()) {
        for (const Node &element : node.GetArray())
            addExtensionNames(element, names);
    }
    if (!node.IsObject())
        return;
    for (const auto &member : node.GetObject()) {
        if (member.name == "extensions" && member.value.IsObject()) {
            for (const auto &extension : member.value.GetObject())
                names << extension.name.GetString();
        }
        addExtensionNames(member.value, names);
    }
}

QStringList JsonTree::extensionNames() const {
    QStringList names;
    addExtensionNames(m_node, names);
    names.sort();
    names.removeDuplicates();
    return names;
}

QByteArray JsonTree::text(bool indented) const {
    rapidjson::GenericStringBuffer<rapidjson::UTF8<>, JsonAllocator> buffer;
    if (indented) {
        rapidjson::PrettyWriter writer(buffer);
        m_node.Accept(writer.SetIndent(' ', 2));
        buffer.Put('\n');
    } else {
        rapidjson::Writer writer(buffer);
        m_node.Accept(writer);
    }
    return {buffer.GetString(), qsizetype(buffer.GetSize())};
}

} // namespace Vitrine::Export
