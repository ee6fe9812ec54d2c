#include "CustomStudio.h"
#include "Scratch.h"

#include <Qt3DRender/QTexture>

#include <QSignalSpy>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

const QByteArray description = R"({"type": "Lamp", "shaders": [{"type": "Fragment", "file": "lamp.frag"}],
    "properties": [{"name": "glow", "type": "vec3", "default": [1, 1, 1]}, {"name": "map", "type": "texture2d"}]})";

QByteArray shader(const QByteArray &factor) {
    return "struct P { vec3 glow; }; uniform P properties; uniform sampler2D map; out vec4 color;\n"
           "void main() { color = vec4(properties.glow * " +
           factor + ", 1) * texture(map, vec2(0)); }";
}

} // namespace

class MaterialRegistryTest : public QObject {
    Q_OBJECT

    LoadedMaterials load() { return loadMaterialDescriptions(m_folder->path()); }
    QColor lamp() { return colorAt(m_studio.draw(squareOf(custom("Lamp")))); }

    CustomStudio m_studio;
    std::optional<Scratch> m_folder;

private slots:
    void init() {
        m_folder.emplace();
        m_folder->write("lamp.json", description);
        m_folder->write("lamp.frag", shader("0.5"));
        QCOMPARE(toText(load().diagnostics), "");
    }

    void reloadsAndKeepsTheLastGoodType() {
        COMPARE_COLOR(lamp(), shown(0.5, 0.5, 0.5), 1);
        m_folder->write("lamp.frag", shader("0.25"));
        QCOMPARE(load().types, QStringList{"Lamp"});
        COMPARE_COLOR(lamp(), shown(0.25, 0.25, 0.25), 1);

        m_folder->write("lamp.frag", shader("x"));
        const LoadedMaterials broken = load();
        QVERIFY(m_folder->relative(toText(broken.diagnostics)).startsWith("lamp.frag:2: error: 'x'"));
        QCOMPARE(broken.types, QStringList());
        QCOMPARE(m_folder->relative(broken.files.join(' ')), "lamp.json lamp.frag");
        COMPARE_COLOR(lamp(), shown(0.25, 0.25, 0.25), 1);
    }

    void passesOverOtherJsonButNotOverBrokenJson() {
        m_folder->write("graph.json", R"({"nodes": [], "edges": []})");
        m_folder->write("schema.json", R"({"type": "object", "properties": {}})");
        QCOMPARE(toText(load().diagnostics), "");
        m_folder->write("cut.json", R"({"type": "Cut")");
        m_folder->write("twin.JSON", description);
        QCOMPARE(m_folder->relative(toText(load().diagnostics)),
                 "cut.json:1:15: error: the file is cut short: it ends in the middle of its JSON\n"
                 "twin.JSON:1:10: error: the type \"Lamp\" is already defined in lamp.json");
    }

    void reportsAFolderWithNothingToLoad() {
        QVERIFY(hasErrors(loadMaterialDescriptions(m_folder->path("missing")).diagnostics));
        m_folder->write("empty/notes.txt", "");
        QCOMPARE(m_folder->relative(toText(loadMaterialDescriptions(m_folder->path("empty")).diagnostics)),
                 "empty: warning: no .json file in this folder is a material description");
    }

    void checksAnAssetsMaterials() {
        Asset asset;
        asset.materials = {custom("Lamb"), custom("Lamb"),
                           custom("Lamp", {{{"glow", 1.0}, {"glwo", 1.0}}, {{"map", {.rotation = 1}}}})};
        for (size_t index = 0; index < asset.materials.size(); ++index)
            asset.materials[index].place = {"a.gltf", 0, 0, QString("/materials/%1").arg(index)};
        QCOMPARE(
            toText(checkCustomMaterials(asset)).replace("/extensions/KDAB_custom_material", "/X").replace('"', '\''),
            "a.gltf:/materials/0/X/type: warning: the material type 'Lamb' is not registered, so its PBR values "
            "are drawn; load the folder of its description, with --materials DIR or from the viewer's File "
            "menu; did you mean 'Lamp'?\n"
            "a.gltf:/materials/2/X/properties/glow: warning: the property 'glow' is a vec3, but is given one "
            "value; its default is used\n"
            "a.gltf:/materials/2/X/properties/glwo: warning: the material type 'Lamp' has no property 'glwo'; "
            "did you mean 'glow'?\n"
            "a.gltf:/materials/2/X/properties/map: warning: this texture's transform is ignored, as no shader of "
            "'Lamp' declares 'uniform mat3 mapTransform'");
        COMPARE_COLOR(colorAt(m_studio.draw(squareOf(asset.materials[2]))), shown(0.5, 0.5, 0.5), 1);
    }

    void setsValuesByName() {
        lamp();
        GLTF2MaterialProperties *properties = m_studio.properties();
        const QSignalSpy changes(properties, &GLTF2MaterialProperties::anyPropertyChanged);
        QVERIFY(!properties->setPropertyValue("objectName", "x"));
        QVERIFY(!properties->setPropertyValue("glow", "bright"));
        QVERIFY(!properties->setPropertyValue("map", 3));
        QVERIFY(properties->setPropertyValue("glow", QVector3D(1, 1, 1)));
        QCOMPARE(changes.count(), 0);
        QVERIFY(properties->setPropertyValue("glow", QVector3D(0, 1, 2)));
        QCOMPARE(changes.count(), 1);
        COMPARE_COLOR(colorAt(m_studio.draw()), shown(0, 0.5, 1), 1);
    }

    void forgetsADeletedTexture() {
        lamp();
        auto *texture = new Qt3DRender::QTexture2D;
        QVERIFY(m_studio.properties()->setPropertyValue("map", QVariant::fromValue(texture)));
        QVERIFY(texture->parent());
        delete texture;
        QVERIFY(m_studio.properties()->propertyValue("map").isNull());
        COMPARE_COLOR(colorAt(m_studio.draw()), shown(0.5, 0.5, 0.5), 1);
    }
};

VITRINE_TEST_MAIN(MaterialRegistryTest)
#include "MaterialRegistryTest.moc"
