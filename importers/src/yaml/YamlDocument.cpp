#include "YamlDocument.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace Vitrine::Yaml {
namespace {

Item itemAt(const YAML::Mark &mark, Item::Kind kind = Item::Kind::Null) {
    return {.kind = kind, .line = mark.line, .offset = mark.pos, .column = mark.column};
}

} // namespace

const Item &Field::mark() const {
    return value->kind == Item::Kind::Null ? *key : *value;
}

Field Item::find(const char *key) const {
    for (const Field &field : fields) {
        if (kind == Kind::Map && field.key->text == QLatin1String(key))
            return field;
    }
    return {};
}

/// Makes items from the parser's events. yaml-cpp's own tree has no merge keys and no bound on aliases.
class Document::Builder : public YAML::EventHandler {
public:
    explicit Builder(Document &document) : m_document(document) {}

    [[nodiscard]] const Item *root() const { return m_root; }

    void OnDocumentStart(const YAML::Mark &) override { m_anchors.clear(); }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override { close(make(itemAt(mark), {}, anchor)); }
    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &text) override {
        Item &item = make(itemAt(mark, Item::Kind::Scalar), tag, anchor);
        item.text = QString::fromStdString(text);
        close(item);
    }
    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override {
        const Item &item = *m_anchors.at(anchor);
        if (item.weight == 0)
            throw fault(itemAt(mark), "this alias lies inside the value that it names");
        m_aliased += item.weight;
        if (m_aliased > maxAliasedValues)
            throw fault(itemAt(mark), QString("aliases add more than the limit of %1 values").arg(maxAliasedValues));
        attach(item);
    }
    void OnSequenceStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        m_open.push_back(&make(itemAt(mark, Item::Kind::List), tag, anchor));
    }
    void OnMapStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        m_open.push_back(&make(itemAt(mark, Item::Kind::Map), tag, anchor));
    }
    void OnSequenceEnd() override { closeInnermost(); }
    void OnMapEnd() override { closeInnermost(); }

private:
    [[nodiscard]] InputError fault(const Item &item, const QString &cause) const {
        return {m_document.placeOf(item), cause};
    }

    Item &make(Item blank, const std::string &tag, YAML::anchor_t anchor) {
        Item &item = m_document.m_items.emplace_back(std::move(blank));
        if (tag.size() > 1 && tag.front() == '!')
            item.tag = QString::fromStdString(tag);
        item.holdsAnchor = anchor != YAML::NullAnchor;
        if (item.holdsAnchor)
            m_anchors[anchor] = &item;
        if (m_document.m_items.size() % 4096 == 0)
            m_document.m_context.checkpoint(0.8 * item.offset / double(m_document.m_text.size()));
        return item;
    }

    void closeInnermost() {
        Item &item = *m_open.back();
        m_open.pop_back();
        close(item);
    }

    void close(Item &item) {
        item.weight = 1 + item.text.size() / 64;
        for (const Field &field : item.fields)
            item.weight += field->weight + (item.kind == Item::Kind::Map ? field.key->weight : 0);
        if (item.kind == Item::Kind::Map)
            applyMerges(item);
        if (!m_open.empty())
            m_open.back()->holdsAnchor |= item.holdsAnchor;
        attach(item);
    }

    void attach(const Item &item) {
        if (m_open.empty()) {
            m_root = &item;
            return;
        }
        std::vector<Field> &fields = m_open.back()->fields;
        if (m_open.back()->kind == Item::Kind::List)
            fields.push_back({&item, &item});
        else if (fields.empty() || fields.back())
            fields.push_back({&item, nullptr});
        else
            fields.back().value = &item;
    }

    /// A map's own keys win over merged ones, and earlier sources over later. A map with no tag takes its source's.
    void applyMerges(Item &map) const {
        std::vector<Field> sources;
        std::erase_if(map.fields, [&](const Field &field) {
            if (field.key->text != u"<<")
                return false;
            if (field->kind == Item::Kind::List)
                sources.insert(sources.end(), field->fields.begin(), field->fields.end());
            else
                sources.push_back(field);
            return true;
        });
        if (sources.empty())
            return;
        QSet<QString> present;
        for (const Field &field : map.fields)
            present << field.key->text;
        for (const Field &source : sources) {
            if (source->kind != Item::Kind::Map)
                throw fault(*source.key, "\"<<\" merges a map, or a list of maps");
            if (map.tag.isEmpty())
                map.tag = source->tag;
            for (const Field &field : source->fields) {
                if (!present.contains(field.key->text))
                    map.fields.push_back(field);
                present << field.key->text;
            }
        }
    }

    Document &m_document;
    std::vector<Item *> m_open;
    std::map<YAML::anchor_t, const Item *> m_anchors;
    size_t m_aliased = 0;
    const Item *m_root = nullptr;
};

Bytes Document::contentOf(ImportContext &context) {
    if (size_t(QFileInfo(context.path()).size()) > maxBytes)
        throw InputError{{context.path()}, QString("the file is larger than the limit of %1 MiB").arg(maxBytes >> 20)};
    return context.read(context.path());
}

Document::Document(ImportContext &context, const Bytes &content) : m_context(context) {
    const Bytes text = toUtf8(content);
    m_text = QByteArray(text.data(), qsizetype(text.size())).replace("\r\n", "\n").replace('\r', '\n');
    for (int i = 0; i < m_text.size(); ++i) {
        if ((m_text.at(i) & 0xC0) == 0x80)
            m_continuationBytes.push_back(i);
    }
    refusePasteMarks();
    try {
        parse();
    } catch (const YAML::DeepRecursion &failure) {
        throw InputError{placeOf(itemAt(failure.mark)), "the values are nested too deeply"};
    } catch (const YAML::Exception &failure) {
        throw syntaxError(itemAt(failure.mark), QString::fromStdString(failure.msg));
    }
}

void Document::refusePasteMarks() const {
    if (!m_text.contains("\xC2\xA0") && !m_text.contains("```"))
        return;
    // YAML takes a no-break space for a letter, and would blame something else or read another tree.
    static const QRegularExpression mark(R"(^(?<fence>```)|^[ -]*(?:\w+: *)?(?<space>\xC2\xA0))",
                                         QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = mark.match(QString::fromLatin1(m_text));
    if (!match.hasMatch())
        return;
    const bool fence = match.capturedStart("fence") >= 0;
    throw InputError{placeInText(m_context.path(), Bytes(m_text), match.capturedStart(fence ? "fence" : "space")),
                     fence ? "this is a Markdown code fence, not YAML; remove the lines that start with ```"
                           : "this is a no-break space (U+00A0), as copied from a web page; use plain spaces"};
}

void Document::parse() {
    std::istringstream stream(m_text.toStdString());
    YAML::Parser parser(stream);
    Builder builder(*this);
    // yaml-cpp gives empty documents without end at some stray characters.
    for (int lastOffset = -1; parser.HandleNextDocument(builder); lastOffset = builder.root()->offset) {
        const Item &root = *builder.root();
        if (root.offset == lastOffset)
            throw syntaxError(root, "unexpected character");
        if (root.kind == Item::Kind::Null)
            continue;
        if (m_root)
            throw syntaxError(root, "a second document starts here, but a file holds one scene");
        m_root = &root;
    }
    if (!m_root)
        throw InputError{{m_context.path(), 1, 1}, "the file is empty; a scene starts with \"scene:\""};
}

InputError Document::syntaxError(const Item &at, const QString &cause) const {
    // The parser notices two common slips only later, or in words that do not help.
    static const QRegularExpression slip(
        R"(^ *(?<tab>\t)[ \t]*[^\s#]|^[^#\n{]*\{[^#\n}]*[ \t](?<color>#[[:xdigit:]]{6})\b)",
        QRegularExpression::MultilineOption);
    const qsizetype lineEnd = m_text.indexOf('\n', at.offset);
    const QString before = QString::fromLatin1(lineEnd < 0 ? m_text : m_text.left(lineEnd));
    const QRegularExpressionMatch match = slip.match(before);
    if (!match.hasMatch())
        return {placeOf(at), "invalid YAML: " + cause};
    const bool tab = match.capturedStart("tab") >= 0;
    return {placeInText(m_context.path(), Bytes(m_text), match.capturedStart(tab ? "tab" : "color")),
            tab ? "YAML does not allow a tab as indentation; use spaces" : adviceToQuote(match.captured("color"))};
}

Place Document::placeOf(const Item &item) const {
    const auto before = [&](int offset) { return std::ranges::lower_bound(m_continuationBytes, offset); };
    const auto extraBytes = int(before(item.offset) - before(item.offset - item.column));
    return {m_context.path(), item.line + 1, item.column - extraBytes + 1};
}

QString Document::colorCommentAfter(const Item &item) const {
    static const QRegularExpression comment(R"(^[^#\n]*(#(?:[[:xdigit:]]{3}){1,2})\b)");
    return comment.match(QString::fromLatin1(m_text.mid(item.offset, 200))).captured(1);
}

QString quote(const QString &text) {
    constexpr int maxLength = 80;
    return '"' + text.left(maxLength).simplified() + (text.size() > maxLength ? "...\"" : "\"");
}

QString adviceToQuote(const QString &color) {
    return QString("YAML reads %1 as a comment; put it in quotes: \"%1\"").arg(color);
}

} // namespace Vitrine::Yaml
