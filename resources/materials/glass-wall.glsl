#pragma include common.glsl

struct Properties {
    vec4 tint;
    float ior;
    float reflection;
};
uniform Properties properties;

// Schlick's approximation of the share of light that is mirrored.
float fresnel() {
    float ratio = (properties.ior - 1.0) / (properties.ior + 1.0);
    return mix(ratio * ratio, 1.0, pow(1.0 - facing(), 5.0));
}
