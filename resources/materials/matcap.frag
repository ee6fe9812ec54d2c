#pragma include common.glsl

struct Properties {
    vec4 tint;
    float rotation;
};
uniform Properties properties;
uniform sampler2D matcap;
uniform float alphaCutoff;

vec3 wax(vec2 disc) {
    vec3 normal = vec3(disc, sqrt(max(1.0 - dot(disc, disc), 0.0)));
    vec3 key = normalize(vec3(-0.5, 0.65, 0.6));
    float wrapped = 0.5 + 0.5 * dot(normal, key);
    float highlight = max(dot(normal, normalize(key + vec3(0.0, 0.0, 1.0))), 0.0);
    float rim = pow(1.0 - normal.z, 2.5) * smoothstep(-0.3, 1.0, dot(disc, vec2(0.8, -0.4)));
    return vec3(0.05, 0.008, 0.006) + vec3(0.55, 0.16, 0.09) * pow(vec3(wrapped), vec3(2.5, 3.5, 4.0)) +
           0.1 * pow(highlight, 14.0) + 0.45 * pow(highlight, 110.0) + vec3(0.3, 0.38, 0.5) * rim;
}

void main() {
    // Axes across the line of sight keep the picture undistorted at the edge of a wide view.
    vec3 eye = towardsEye();
    vec3 right = normalize(vec3(eye.z, 0.0, -eye.x));
    vec3 normal = surfaceNormal();
    float angle = radians(properties.rotation);
    vec2 disc = mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) *
                vec2(dot(right, normal), dot(cross(eye, right), normal));

    vec4 picture = decoded(texture(matcap, 0.5 + vec2(0.495, -0.495) * disc));
    bool isUnset = textureSize(matcap, 0) == ivec2(1);
    fragColor = properties.tint * vec4(isUnset ? wax(disc) : picture.rgb, 1.0);
    if (fragColor.a < alphaCutoff)
        discard;
}
