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
    /// What the material can be: its own shading first, and then any custom types.
    Q_PROPERTY(QStringList types READ types NOTIFY typesChanged)
    Q_PROPERTY(int type READ type NOTIFY typesChanged)
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT)

public:
    explicit MaterialEditor(QObject *parent = nullptr);

    [[nodiscard]] QStringList names() const;
    /// -1 if the asset has none.
    [[nodiscard]] int material() const { return m_material; }
    void setMaterial(int index);
    [[nodiscard]] QStringList types() const { return m_types; }
    [[nodiscard]] int type() const { return m_type; }
    Q_INVOKABLE void setType(int index);

    /// Each has `kind` (group, number, numbers, color, bool, choice or texture), `name`, `label`, `doc`, `edited`, and
    /// what its kind needs.
    [[nodiscard]] QAbstractItemModel *rows() const { return m_model; }

    Q_INVOKABLE void toggleGroup(int row);
    Q_INVOKABLE void setNumber(int row, int component, double number);
    Q_INVOKABLE void setColor(int row, const QColor &color);
    /// Returns what went wrong, or nothing.
    Q_INVOKABLE QString setImage(int row, const QUrl &url);
    Q_INVOKABLE void removeTexture(int row);
    /// Takes what `placement` has of `tiling`, `offset` (points), `rotation` (degrees), `wrapU`, `wrapV` and `uvSet`.
    Q_INVOKABLE void placeTexture(int row, const QVariantMap &placement);
    /// Gives the material's other textures the tiling, offset, rotation and wrap of this one.
    Q_INVOKABLE void sharePlacement(int row);
    /// To what the file had.
    Q_INVOKABLE void revert(int row);

signals:
    void namesChanged();
    void materialChanged();
    void typesChanged();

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
    void listTypes();
    [[nodiscard]] Value valueOf(const Control &control) const;
    [[nodiscard]] QVariantMap row(int index) const;
    [[nodiscard]] QVariantMap valueRow(const Control &control) const;
    [[nodiscard]] QVariantMap textureRow(const Control &control) const;

    Edits *m_edits = nullptr;
    RowModel *m_model;
    std::vector<Row> m_rows;
    QHash<QString, bool> m_openGroups;
    QStringList m_types;
    int m_type = 0;
    int m_material = -1;
    int m_variant = -1;
};

} // namespace Vitrine::Viewer
