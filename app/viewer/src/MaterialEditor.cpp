#include "MaterialEditor.h"

#include "ImagePreview.h"
#include "Wording.h"

#include <Asset/Usage.h>
#include <Vitrine/Files.h>
#include <Vitrine/MaterialRegistry.h>

#include <QFileInfo>

#include <glm/gtc/color_space.hpp>

namespace Vitrine::Viewer {
namespace {

/// Enough to tell all 8-bit colours apart, and no more, as the number is written to the file.
double rounded(double number) {
    return std::round(number * 1e5) / 1e5;
}

} // namespace

MaterialEditor::MaterialEditor(QObject *parent)
    : ViewTool(parent), m_model(new RowModel([this](int index) { return row(index); }, this)) {}

void MaterialEditor::attach() {
    connect(view(), &AssetView::restPoseChanged, this, [this] {
        followVariant();
        list();
    });
}

void MaterialEditor::followVariant() {
    if (!isUpToDate() || std::exchange(m_variant, view()->variant()) == view()->variant())
        return;
    Pose chosen;
    chosen.variant = m_variant;
    std::vector<int> shown;
    for (const Mesh &mesh : asset().meshes) {
        for (const Geometry &geometry : mesh.geometries) {
            if (std::ranges::count(materialsOf(geometry), m_material) > 0)
                shown.push_back(chosen.materialOf(geometry));
        }
    }
    if (!shown.empty() && std::ranges::count(shown, m_material) == 0)
        setMaterial(shown.front());
}

void MaterialEditor::takeAsset(bool sameFile) {
    if (!sameFile) {
        m_material = asset().materials.empty() ? -1 : 0;
        m_openGroups.clear();
        m_variant = -1;
    }
    followVariant();
    list();
    emit namesChanged();
    emit materialChanged();
}

QStringList MaterialEditor::names() const {
    QStringList names;
    for (const Material &material : asset().materials)
        names << labelOf(material.name, tr("Material %1"), int(names.size()));
    // Equal names are told apart by the variants that show them, or else by their numbers.
    std::vector<QStringList> variants(asset().materials.size());
    for (const Mesh &mesh : asset().meshes) {
        for (const Geometry &geometry : mesh.geometries) {
            for (const auto &[variant, material] : geometry.variantMaterials)
                variants[material] << asset().variants[variant];
        }
    }
    for (const bool byVariant : {true, false}) {
        QHash<QString, int> counts;
        for (const QString &name : std::as_const(names))
            ++counts[name];
        for (int i = 0; i < names.size(); ++i) {
            variants[i].removeDuplicates();
            if (const QString mark = byVariant ? variants[i].join(", ") : QString::number(i);
                counts[names[i]] > 1 && !mark.isEmpty())
                names[i] += " (" + mark + ')';
        }
    }
    return names;
}

void MaterialEditor::setMaterial(int index) {
    if (size_t(index) >= asset().materials.size() || std::exchange(m_material, index) == index)
        return;
    m_openGroups.clear();
    list();
    emit materialChanged();
}

void MaterialEditor::listTypes() {
    const Material material = m_material < 0 ? Material() : view()->restPose().materials[m_material];
    const QString custom = customTypeOf(material);
    // The other shadings have no PBR values for readers that lack the type.
    const bool takesType = !custom.isEmpty() || std::holds_alternative<PbrShading>(material.shading);
    QStringList types = takesType ? materialTypeNames() : QStringList();
    if (!custom.isEmpty() && !types.contains(custom))
        types << custom;
    const int type = int(types.indexOf(custom)) + 1;
    types.prepend(shadingName(custom.isEmpty() ? material : Material()));
    if (std::pair(std::exchange(m_types, types), std::exchange(m_type, type)) != std::pair(types, type))
        emit typesChanged();
}

void MaterialEditor::setType(int index) {
    m_edits->set({m_material, Field::Kind::Type}, {.type = index > 0 ? m_types.value(index) : QString()});
    m_edits->endGesture();
}

void MaterialEditor::list() {
    if (!isUpToDate())
        return;
    listTypes();
    m_rows.clear();
    const std::vector<Control> controls =
        m_material < 0 ? std::vector<Control>() : controlsOf(view()->restPose().materials[m_material], m_material);
    for (const Control &control : controls) {
        const QString &group = control.group;
        if (!group.isEmpty() && m_rows.back().control.group != group) {
            m_rows.push_back({control, true});
            const auto isUsed = [&](const Control &other) {
                return other.group == group && (m_edits->get(other.field).texture || valueOf(other) != other.fallback);
            };
            if (!m_openGroups.contains(group))
                m_openGroups[group] = std::ranges::any_of(controls, isUsed);
        }
        if (group.isEmpty() || m_openGroups[group])
            m_rows.push_back({control});
    }
    m_model->refresh(int(m_rows.size()));
}

Value MaterialEditor::valueOf(const Control &control) const {
    Value value = control.fallback;
    const Value stored = m_edits->get(control.field).value.value_or(value);
    std::copy_n(stored.numbers.begin(), std::min(stored.numbers.size(), value.numbers.size()), value.numbers.begin());
    return value;
}

QVariantMap MaterialEditor::row(int index) const {
    const Control &control = m_rows[index].control;
    if (m_rows[index].isHeading)
        return {{"kind", "group"},
                {"name", control.group},
                {"label", control.group},
                {"open", m_openGroups[control.group]}};
    QVariantMap row = control.field.kind == Field::Kind::Texture ? textureRow(control) : valueRow(control);
    row["name"] = control.field.name.isEmpty() ? control.label : control.field.name;
    row["label"] = control.label;
    row["doc"] = control.doc;
    row["edited"] = m_edits->get(control.field) != m_edits->original(control.field);
    return row;
}

QVariantMap MaterialEditor::valueRow(const Control &control) const {
    const Value value = valueOf(control);
    QVariantMap row{{"numbers", QVariantList(value.numbers.begin(), value.numbers.end())},
                    {"whole", value.scalar != Value::Scalar::Float},
                    {"columns", value.columns}};
    if (control.field.kind == Field::Kind::AlphaMode) {
        row["kind"] = "choice";
        row["choices"] = QStringList{tr("Opaque"), tr("Mask"), tr("Blend")};
    } else if (control.color != Control::Color::None) {
        glm::vec4 shown = glm::clamp(value.toVec4(), 0.0F, 1.0F);
        shown = control.color == Control::Color::Linear ? glm::convertLinearToSRGB(shown) : shown;
        row["kind"] = "color";
        row["color"] = QColor::fromRgbF(shown.r, shown.g, shown.b, shown.a);
    } else if (value.numbers.size() > 1) {
        row["kind"] = "numbers";
    } else {
        // An open range follows the file's value: following the slider's own would run away.
        const double start = m_edits->original(control.field).value.value_or(control.fallback).toFloat();
        const double reach = std::max(
            {value.scalar == Value::Scalar::Int ? 10.0 : 1.0, 2 * std::abs(start), 2.0 * control.fallback.toFloat()});
        row["kind"] = value.scalar == Value::Scalar::Bool ? "bool" : "number";
        row["from"] = std::isfinite(control.min) ? control.min : start < 0 ? -reach : 0;
        row["to"] = std::isfinite(control.max) ? control.max : reach;
    }
    return row;
}

QVariantMap MaterialEditor::textureRow(const Control &control) const {
    const Material &material = view()->restPose().materials[m_material];
    const std::optional<TextureRef> ref = read(material, control.field).texture;
    const bool isRequired = std::holds_alternative<GlslShading>(material.shading) ||
                            std::holds_alternative<RayTracedShading>(material.shading);
    QVariantMap row{{"kind", "texture"}, {"removable", ref && !isRequired}, {"file", tr("None")}, {"detail", ""}};
    if (const int leftOut = ref ? -1 : leftOutImageOf(asset(), material, control.field.name); leftOut >= 0)
        row.insert({{"missing", true}, {"detail", tr("Missing")}, {"shortName", fileNameOf(asset().images[leftOut])}});
    if (!ref || size_t(ref->texture) >= asset().textures.size())
        return row;
    const int index = asset().textures[ref->texture].image;
    const Image image = index >= 0 ? asset().images[index] : Image();
    row["file"] =
        image.path.isEmpty() ? labelOf(image.name, tr("Texture %1"), ref->texture) : QFileInfo(image.path).fileName();
    row["shortName"] = image.path.isEmpty() ? row["file"] : distinctName(asset(), index);
    row["image"] = QVariant::fromValue(HeldImage{image.pixels});
    row["detail"] =
        image.pixels.isNull() ? tr("Missing") : tr("%1 × %2").arg(image.pixels.width()).arg(image.pixels.height());
    const Sampler &sampler = asset().textures[ref->texture].sampler;
    const bool isTraced = std::holds_alternative<RayTracedShading>(material.shading);
    row.insert({{"missing", image.pixels.isNull()},
                {"imageIndex", index},
                {"takesTransform", !isRequired},
                {"wrapCount", !isRequired                         ? 2
                              : isTraced && !image.path.isEmpty() ? 1
                                                                  : 0},
                {"tiling", QPointF(ref->scale.x, ref->scale.y)},
                {"offset", QPointF(ref->offset.x, ref->offset.y)},
                {"rotation", rounded(glm::degrees(ref->rotation))},
                {"wrapU", int(sampler.wrapU)},
                {"wrapV", int(sampler.wrapV)},
                {"uvSet", ref->texCoord}});
    return row;
}

void MaterialEditor::toggleGroup(int row) {
    m_openGroups[m_rows.at(row).control.group] ^= true;
    list();
}

void MaterialEditor::setNumber(int row, int component, double number) {
    const Control control = m_rows.at(row).control;
    Value value = valueOf(control);
    if (!std::isfinite(number) || size_t(component) >= size_t(value.numbers.size()))
        return;
    if (control.clamps)
        number = std::clamp(number, control.min, control.max);
    if (value.scalar != Value::Scalar::Float)
        number = value.scalar == Value::Scalar::Bool ? number != 0
                                                     : std::round(std::clamp<double>(number, INT_MIN, INT_MAX));
    if (std::exchange(value.numbers[component], number) != number)
        m_edits->set(control.field, {value});
}

void MaterialEditor::setColor(int row, const QColor &color) {
    const Control control = m_rows.at(row).control;
    const glm::vec4 shown(color.redF(), color.greenF(), color.blueF(), color.alphaF());
    const glm::vec4 stored = control.color == Control::Color::Linear ? glm::convertSRGBToLinear(shown) : shown;
    Value value = valueOf(control);
    for (int i = 0; i < value.numbers.size(); ++i)
        value.numbers[i] =
            rounded(control.color == Control::Color::Bytes ? std::round(255.0 * stored[i]) / 255 : stored[i]);
    m_edits->set(control.field, {value});
}

QString MaterialEditor::setImage(int row, const QUrl &url) {
    try {
        m_edits->setImage(Field(m_rows.at(row).control.field), toPath(url));
    } catch (const InputError &error) {
        return toText(error.diagnostic());
    }
    return {};
}

void MaterialEditor::removeTexture(int row) {
    m_edits->set(Field(m_rows.at(row).control.field), {});
    m_edits->endGesture();
}

void MaterialEditor::placeTexture(int row, const QVariantMap &placement) {
    const Field field = m_rows.at(row).control.field;
    Setting setting = m_edits->get(field);
    if (!setting.texture)
        return;
    const auto pair = [&](const char *key, const glm::vec2 &present) {
        const QPointF point = placement.value(key, QPointF(present.x, present.y)).toPointF();
        return glm::vec2(glm::clamp(glm::dvec2(point.x(), point.y()), -1e9, 1e9));
    };
    TextureRef &reference = *setting.texture;
    reference.scale = pair("tiling", reference.scale);
    reference.offset = pair("offset", reference.offset);
    if (placement.contains("rotation"))
        reference.rotation = float(glm::radians(std::fmod(placement["rotation"].toDouble(), 360)));
    reference.texCoord = placement.value("uvSet", reference.texCoord).toInt();
    setting.wrap = {Wrap(placement.value("wrapU", int(setting.wrap.first)).toInt()),
                    Wrap(placement.value("wrapV", int(setting.wrap.second)).toInt())};
    m_edits->set(field, setting);
    m_edits->endGesture();
}

void MaterialEditor::sharePlacement(int row) {
    const Setting model = m_edits->get(m_rows.at(row).control.field);
    std::map<Field, Setting> settings;
    for (const Control &control : controlsOf(view()->restPose().materials[m_material], m_material)) {
        if (Setting setting = m_edits->get(control.field); setting.texture && model.texture) {
            setting.texture = {setting.texture->texture, setting.texture->texCoord, model.texture->offset,
                               model.texture->rotation, model.texture->scale};
            setting.wrap = model.wrap;
            settings[control.field] = setting;
        }
    }
    m_edits->set(settings);
    m_edits->endGesture();
}

void MaterialEditor::revert(int row) {
    const Field field = m_rows.at(row).control.field;
    m_edits->set(field, m_edits->original(field));
    m_edits->endGesture();
}

} // namespace Vitrine::Viewer
