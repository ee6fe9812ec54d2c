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

JsonTree JsonTree::fromVariant(const QVariant &value) {
    JsonTree tree;
    if (value.typeId() == QMetaType::QVariantMap) {
        const QVariantMap members = value.toMap();
        for (const auto &[key, member] : members.asKeyValueRange())
            tree.m_node.AddMember(JsonTree(key).m_node.Move(), fromVariant(member).m_node.Move(), allocator);
    } else if (value.typeId() == QMetaType::QVariantList) {
        tree.m_node.SetArray();
        for (const QVariant &element : value.toList())
            tree.append({}, fromVariant(element));
    } else if (value.typeId() == QMetaType::QString) {
        return value.toString();
    } else if (value.typeId() == QMetaType::Bool) {
        return value.toBool();
    } else if (value.canConvert<double>()) {
        return value.toDouble();
    } else {
        tree.m_node.SetNull();
    }
    return tree;
}

template <typename Tree, typename Visit>
void JsonTree::forEachExtension(Tree &node, const Visit &visit) {
    if (node.IsArray()) {
        for (Tree &element : node.GetArray())
            forEachExtension(element, visit);
    }
    if (!node.IsObject())
        return;
    for (auto &member : node.GetObject()) {
        if (member.name == "extensions" && member.value.IsObject()) {
            for (auto &extension : member.value.GetObject())
                visit(extension.name);
        }
        if (member.name != "extras")
            forEachExtension<Tree>(member.value, visit);
    }
}

void JsonTree::renameExtension(const char *from, const char *to) {
    forEachExtension(m_node, [&](Node &name) {
        if (name == from)
            name.SetString(to, allocator);
    });
}

QStringList JsonTree::extensionNames() const {
    QStringList names;
    forEachExtension(m_node, [&](const Node &name) { names << name.GetString(); });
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
