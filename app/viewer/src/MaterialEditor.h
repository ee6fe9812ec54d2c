#pragma once

#include "Controls.h"
#include "Edits.h"
#include "RowModel.h"

namespace Vitrine::Viewer {

/// The rows of the material panel, for one material at a time.
class MaterialEditor : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::Viewer::Edits *edits MEMBER m_edits NOTIFY viewChanged REQUIRED)
    Q_PROPERTY(QStringList names READ names NOTIFY namesChanged)
    Q_PROPERTY(int material READ material WRITE setMaterial NOTIFY materialChanged)
    Q_PROPERTY(QString shading READ shading NOTIFY materialChanged)
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT)

public:
    explicit MaterialEditor(QObject *parent = nullptr);

    [[nodiscard]] QStringList names() const;
    /// -1 if the asset has none.
    [[nodiscard]] int material() const { return m_material; }
    void setMaterial(int index);
    [[nodiscard]] QString shading() const;

    /// Each has `kind` (group, number, numbers, color, bool, choice or texture), `name`, `label`, `doc`, `edited`, and
    /// what its kind needs.
    [[nodiscard]] QAbstractItemModel *rows() const { return m_model; }

    Q_INVOKABLE void toggleGroup(int row);
    Q_INVOKABLE void setNumber(int row, int component, double number);
    Q_INVOKABLE void setColor(int row, const QColor &color);
    /// Returns what went wrong, or nothing.
    Q_INVOKABLE QString setImage(int row, const QUrl &url);
    Q_INVOKABLE void removeTexture(int row);
    /// To what the file had.
    Q_INVOKABLE void revert(int row);

signals:
    void namesChanged();
    void materialChanged();

private:
    struct Row {
        Control control;
        bool isHeading = false;
    };

    void attach() override;
    void takeAsset(bool sameFile) override;
    /// Goes from a material that another variant has hidden to the one in its place.
    void followVariant();
    void list();
    [[nodiscard]] Value valueOf(const Control &control) const;
    [[nodiscard]] QVariantMap row(int index) const;
    [[nodiscard]] QVariantMap valueRow(const Control &control) const;
    [[nodiscard]] QVariantMap textureRow(const Control &control) const;

    Edits *m_edits = nullptr;
    RowModel *m_model;
    std::vector<Row> m_rows;
    QHash<QString, bool> m_openGroups;
    int m_material = -1;
    int m_variant = -1;
};

} // namespace Vitrine::Viewer
