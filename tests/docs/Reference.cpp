#include "Reference.h"

#include "ValueText.h"

#include <Vitrine/Look.h>

#include <QJsonArray>
#include <QQmlComponent>
#include <QRegularExpression>

namespace Vitrine::Test {
namespace {

QString bare(const QString &type) {
    static const QRegularExpression wrapping(R"(^(QQmlListProperty|QList)<|[*>])");
    return QString(type).remove(wrapping);
}

QString row(const QStringList &cells) {
    return ("| " + cells.join(" | ") + " |").simplified() + '\n';
}

/// A comment that only gives the unit says nothing beside the unit's column.
QString withoutUnit(const QString &comment, const QString &unit) {
    static const QRegularExpression lead("^(In|An?|From) ");
    return QString(comment).remove(lead) == unit + '.' ? QString() : comment;
}

} // namespace

Reference::Reference(Declarations declarations, const QList<Module> &modules)
    : m_declarations(std::move(declarations)) {
    for (const Module &module : modules) {
        addExports(module);
        for (const auto &[name, section] : std::map(m_sections)) {
            addWhatItUses(name, module.page);
            if (m_examples.contains(name))
                addExample(name, m_examples.at(name));
        }
    }
}

void Reference::addExports(const Module &module) {
    for (const auto &[name, declaration] : m_declarations) {
        const QString element = declaration.classInfo("QML.Element");
        // `Look` only carries the enums of the value type `look`.
        if (declaration.library != module.library || QStringList{"", "anonymous", "Look"}.contains(element))
            continue;
        const QString foreign = declaration.classInfo("QML.Foreign");
        const QString target = foreign.isEmpty() ? name : foreign;
        const QString title = element == "auto" || element == "look" ? target.section("::", -1) : element;
        if (m_sections.contains(target) && m_sections.at(target).isExported) {
            m_borrowed[module.page] << target;
            continue;
        }
        const bool isCreatable = declaration.classInfo("QML.Creatable") != "false" && element != "look";
        m_sections[target] = {title, module.page, true, isCreatable, declaration.classInfo("QML.Extended")};
        if (!isCreatable)
            continue;
        QQmlComponent component(&m_engine);
        component.setData(QString("import %1; %2 {}").arg(module.uri, title).toUtf8(), {});
        QObject *object = component.create();
        if (!object)
            qFatal("%s", qPrintable(component.errorString()));
        object->setParent(&m_objects);
        m_examples[target] = object;
    }
}

void Reference::addWhatItUses(const QString &name, const QString &page) {
    QStringList used{m_declarations.at(name).base()};
    for (const QJsonObject &property : m_declarations.at(name).members("properties"))
        used << bare(property["type"].toString());
    for (const QString &other : used) {
        if (m_declarations.contains(other) && m_sections.try_emplace(other, other.section("::", -1), page).second)
            addWhatItUses(other, page);
    }
}

/// A class that QML cannot create takes its defaults from the first object that is one, or has one.
void Reference::addExample(const QString &name, QObject *object) {
    const Declaration &declaration = m_declarations.at(name);
    if (m_declarations.contains(declaration.base()) && m_examples.try_emplace(declaration.base(), object).second)
        addExample(declaration.base(), object);
    for (const QJsonObject &property : declaration.members("properties")) {
        const QString type = bare(property["type"].toString());
        auto *part = object->property(qPrintable(property["name"].toString())).value<QObject *>();
        if (part && m_declarations.contains(type) && m_examples.try_emplace(type, part).second)
            addExample(type, part);
    }
}

QString Reference::typeText(QString type, const QString &page) const {
    const QString list = type.contains('<') ? "list of " : "";
    type = bare(type);
    if (!m_sections.contains(type))
        return list + qmlTypeName(type.startsWith("Vitrine::") ? type.section("::", -1) : type);
    const Section &section = m_sections.at(type);
    return list +
           QString("[%1](%2#%3)").arg(section.title, section.page == page ? "" : section.page, section.title.toLower());
}

QString Reference::defaultOf(const QString &owner, const QString &property) const {
    const QMetaObject *meta = m_examples.contains(owner) ? m_examples.at(owner)->metaObject() : &Look::staticMetaObject;
    const QMetaProperty found = meta->property(meta->indexOfProperty(qPrintable(property)));
    const Look look;
    const bool isLook = owner == Look::staticMetaObject.className();
    if (!isLook && !m_examples.contains(owner))
        return {};
    if (found.metaType() == QMetaType::fromType<Look>()) {
        const auto own = found.read(m_examples.at(owner)).value<Look>();
        return own == look ? "Look's" : "its own";
    }
    return valueText(found, isLook ? found.readOnGadget(&look) : found.read(m_examples.at(owner)));
}

QStringList Reference::otherDefaults(const QString &name) const {
    QStringList others;
    const QString base = m_declarations.at(name).base();
    for (QString owner = base; m_examples.contains(name) && m_examples.contains(owner);
         owner = m_declarations.at(owner).base()) {
        for (const QJsonObject &property : m_declarations.at(owner).members("properties")) {
            const QString member = property["name"].toString();
            const QString value = defaultOf(name, member);
            if (property.contains("write") && value != defaultOf(base, member))
                others << QString("`%1` is %2").arg(member, value);
        }
    }
    return others;
}

QString Reference::propertyRows(const QString &name, const Declaration &declaration) {
    QString rows;
    for (const QJsonObject &property : declaration.members("properties")) {
        const QString member = property["name"].toString();
        const QString type = typeText(property["type"].toString(), m_sections.at(name).page);
        const QString comment = declaration.commentOnProperty(property);
        const QString unit = needsUnit(type) ? unitIn(comment) : QString();
        if (needsUnit(type) && unit.isEmpty())
            m_withNoUnit << name + "::" + member;
        QString initial = "read-only";
        if (property["type"].toString().startsWith("QQmlListProperty"))
            initial = "empty";
        else if (property.contains("write") || property.contains("member"))
            initial = defaultOf(name, member);
        rows += row({'`' + member + '`', type, unit, initial, withoutUnit(comment, unit)});
    }
    return rows;
}

QString Reference::functionRows(const Declaration &declaration, const QString &page) const {
    QString rows;
    for (const QString kind : {"methods", "slots", "signals"}) {
        QJsonObject last;
        for (const QJsonObject &function : declaration.members(kind)) {
            const QString name = function["name"].toString();
            const QJsonArray arguments = function["arguments"].toArray();
            // moc repeats a function for each default argument.
            const bool repeats = last["name"] == name && last["arguments"].toArray().size() > arguments.size();
            last = function;
            if (repeats || function["access"] != "public" || name.endsWith("Changed") ||
                (kind == "slots" && name.startsWith("set")))
                continue;
            QStringList texts;
            for (const auto &entry : arguments) {
                const QJsonObject argument = entry.toObject();
                texts << argument["name"].toString() + ": " + typeText(argument["type"].toString(), page);
            }
            const QString result = kind == "signals" ? "signal" : typeText(function["returnType"].toString(), page);
            rows += row(
                {QString("`%1`(%2)").arg(name, texts.join(", ")), result, "", "", declaration.commentOnFunction(name)});
        }
    }
    return rows;
}

QString Reference::sectionText(const QString &name) {
    const Section &section = m_sections.at(name);
    const Declaration &declaration = m_declarations.at(name);
    QStringList sentences{declaration.comment};
    if (!declaration.base().isEmpty() && declaration.base() != "QObject")
        sentences << QString("It has the members of %1.").arg(typeText(declaration.base(), section.page));
    if (const QStringList others = otherDefaults(name); !others.isEmpty())
        sentences << QString("By default, %1.").arg(others.join("; "));
    if (!section.isCreatable)
        sentences << "QML cannot create one.";

    QString rows = propertyRows(name, declaration);
    if (!section.extension.isEmpty())
        rows += propertyRows(name, m_declarations.at(section.extension));
    rows += functionRows(declaration, section.page);
    for (const QJsonObject &choice : declaration.members("enums")) {
        const QString title = choice["name"].toString();
        const QString values = choice["values"].toVariant().toStringList().join("`, `");
        rows += row({title, "enum", "", "", '`' + values + "`. " + declaration.commentOnEnum(title)});
    }
    const QString head = "\n| Member | Type | Unit | Default | |\n|---|---|---|---|---|\n";
    return "\n## " + section.title + "\n\n" + sentences.join(' ').simplified() + '\n' +
           (rows.isEmpty() ? "" : head + rows);
}

QString Reference::page(const Module &module) {
    QMap<QString, QString> byTitle;
    for (const auto &[name, section] : m_sections) {
        if (section.page == module.page)
            byTitle[section.title] = name;
    }
    QStringList links;
    QString sections;
    for (const QString &name : byTitle) {
        if (m_sections.at(name).isExported)
            links << typeText(name, module.page);
        sections += sectionText(name);
    }
    for (const QString &name : m_borrowed.value(module.page))
        links << typeText(name, module.page);
    return QString("# Reference of `import %1`\n\n"
                   "`ApiReferenceTest` makes this page from the headers, so change those and not this.\n\n%2\n")
               .arg(module.uri, links.join(", ")) +
           sections;
}

} // namespace Vitrine::Test
