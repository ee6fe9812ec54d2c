struct Properties {
    vec4 diffuseInnerFilter;
    vec4 diffuseOuterFilter;
};
uniform Properties properties;
uniform vec3 eyePosition;
uniform sampler2D diffuseMap;

in vec3 worldPosition;
in vec3 worldNormal;
in vec2 texCoord;
out vec4 fragColor;

void main() {
    float facing = abs(dot(normalize(worldNormal), normalize(eyePosition - worldPosition)));
    vec4 linearTexel = pow(texture(diffuseMap, texCoord), vec4(2.2, 2.2, 2.2, 1.0));
    fragColor = linearTexel * mix(properties.diffuseOuterFilter, properties.diffuseInnerFilter, facing);
}
