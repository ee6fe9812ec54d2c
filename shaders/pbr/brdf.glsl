// The terms of the glTF specification's appendix B and of its material extensions. `alpha` is roughness squared.

#include "../core/tonemapping.glsl"

const float pi = 3.14159265;

float squared(float x) {
    return x * x;
}

// The share of Schlick's Fresnel term that does not depend on f0.
float grazing(float cosine) {
    float x = clamp(1.0 - cosine, 0.0, 1.0);
    return squared(x * x) * x;
}

vec3 fresnelSchlick(vec3 f0, float cosine) {
    return mix(f0, vec3(1.0), grazing(cosine));
}

// The reflectance head on, where the index of refraction changes by that ratio.
float reflectanceOf(float ratio) {
    return squared((ratio - 1.0) / (ratio + 1.0));
}

// A perfect mirror would show a punctual light in no pixel, or at infinite brightness.
float lobeAlpha(float roughness) {
    return max(roughness * roughness, 0.002);
}

// Trowbridge-Reitz with height-correlated Smith visibility: Heitz, "Understanding the Masking-Shadowing Function"
// (2014). The vectors are in the frame of the two roughness axes and the normal. The distribution is written with the
// half vector's x and y, since 1 - z * z cancels to nothing on a smooth surface.
float ggx(vec2 alpha, vec3 view, vec3 light) {
    vec3 halfway = normalize(view + light);
    vec3 slope = vec3(halfway.xy / alpha, halfway.z);
    float distribution = 1.0 / (pi * alpha.x * alpha.y * squared(dot(slope, slope)));
    vec3 stretch = vec3(alpha, 1.0);
    return distribution * 0.5 / max(light.z * length(view * stretch) + view.z * length(light * stretch), 1e-6);
}

// The fitted shadowing of Estevez and Kulla, "Production Friendly Microfacet Sheen BRDF" (2017).
float sheenCurve(float x, float alpha) {
    float smoothness = squared(1.0 - alpha);
    vec3 sigmoid = mix(vec3(21.5473, 3.82987, 0.19823), vec3(25.3245, 3.32435, 0.16801), smoothness);
    vec2 line = mix(vec2(-1.97760, -4.32054), vec2(-1.27393, -4.85967), smoothness);
    return sigmoid.x / (1.0 + sigmoid.y * pow(max(x, 1e-6), sigmoid.z)) + line.x * x + line.y;
}

float sheenLambda(float cosine, float alpha) {
    float mirrored = sheenCurve(min(cosine, 1.0 - cosine), alpha);
    return exp(cosine < 0.5 ? mirrored : 2.0 * sheenCurve(0.5, alpha) - mirrored);
}

// The "Charlie" lobe of the same paper. The vectors' z is along the normal.
float sheenLobe(float alpha, vec3 view, vec3 light) {
    vec2 across = normalize(view + light).xy;
    float distribution = (2.0 + 1.0 / alpha) * pow(max(dot(across, across), 1e-6), 0.5 / alpha) / (2.0 * pi);
    float shadowing = 1.0 + sheenLambda(view.z, alpha) + sheenLambda(light.z, alpha);
    return distribution / max(4.0 * view.z * light.z * shadowing, 1.0);
}

// Some frame whose z is `normal`: Duff and others, "Building an Orthonormal Basis, Revisited" (2017).
mat3 frameAround(vec3 normal) {
    float side = normal.z >= 0.0 ? 1.0 : -1.0;
    vec2 folded = normal.xy / (side + normal.z);
    return mat3(vec3(1.0, 0.0, 0.0) - side * normal.x * vec3(folded, 1.0),
                vec3(0.0, side, 0.0) - normal.y * vec3(folded, 1.0), normal);
}
