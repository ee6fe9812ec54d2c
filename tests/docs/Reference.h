#pragma once

#include "Declaration.h"

#include <QQmlEngine>

namespace Vitrine::Test {

struct Module {
    QString uri;
    QString library;
    QString page;
};

/// Writes a page for each QML module. Types and words come from the headers, and defaults from new objects.
class Reference {
public:
    Reference(Declarations declarations, const QList<Module> &modules);

    [[nodiscard]] QString page(const Module &module);
    /// The numbers on the pages so far whose comments name no unit.
    [[nodiscard]] QStringList membersWithNoUnit() const { return m_withNoUnit; }

private:
    struct Section {
        QString title;
        QString page;
        bool isExported = false;
        bool isCreatable = false;
        QString extension{}; ///< A class that has more of its properties.
    };

    void addExports(const Module &module);
    void addWhatItUses(const QString &name, const QString &page);
    void addExample(const QString &name, QObject *object);

    [[nodiscard]] QString typeText(QString type, const QString &page) const;
    [[nodiscard]] QString defaultOf(const QString &owner, const QString &property) const;
    [[nodiscard]] QString sectionText(const QString &name);
    [[nodiscard]] QStringList otherDefaults(const QString &name) const;
    [[nodiscard]] QString propertyRows(const QString &name, const Declaration &declaration);
    [[nodiscard]] QString functionRows(const Declaration &declaration, const QString &page) const;

    Declarations m_declarations;
    QQmlEngine m_engine;
    QObject m_objects;
    std::map<QString, Section> m_sections;
    std::map<QString, QObject *> m_examples;
    QMap<QString, QStringList> m_borrowed; ///< For a page, the types that its module shares with an earlier one.
    QStringList m_withNoUnit;
};

} // namespace Vitrine::Test
