// What the functions of a Surface shader are given. docs/lit-materials.md has the meaning and first value of each.

struct Surface {
    vec3 position;
    vec3 meshPosition;
    vec3 toEye;
    vec3 tangent;
    vec3 bitangent;
    vec2 uv;
    vec2 uv1;
    vec4 vertexColor;
    vec3 baseColor;
    float alpha;
    float metallic;
    float roughness;
    vec3 normal;
    vec3 emission;
    float clearcoat;
    float clearcoatRoughness;
    vec3 clearcoatNormal;
};

struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec2 uv1;
    vec4 color;
};

Surface plainSurface(vec3 position, vec3 meshPosition, vec3 toEye, mat3 frame, vec2 uv, vec2 uv1, vec4 vertexColor) {
    return Surface(position, meshPosition, toEye, frame[0], frame[1], uv, uv1, vertexColor, vec3(1.0), 1.0, 0.0, 0.5,
                   frame[2], vec3(0.0), 0.0, 0.0, frame[2]);
}

vec3 fromSrgb(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}
