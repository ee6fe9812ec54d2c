#pragma include common.glsl

struct Properties {
    vec4 diffuseInnerFilter;
    vec4 diffuseOuterFilter;
};
uniform Properties properties;
uniform sampler2D diffuseMap;
uniform mat3 diffuseMapTransform;
uniform float alphaCutoff;

in vec2 texCoord;

void main() {
    vec4 color = decoded(texture(diffuseMap, (diffuseMapTransform * vec3(texCoord, 1.0)).xy));
    fragColor = color * mix(properties.diffuseOuterFilter, properties.diffuseInnerFilter, facing());
    if (fragColor.a < alphaCutoff)
        discard;
}
