// The eye's ray through a pixel of a full-screen pass.

uniform mat4 inverseProjectionMatrix;
uniform mat4 inverseViewMatrix;

struct Ray {
    vec3 origin;
    vec3 direction;
};

bool isOrthographic() {
    return inverseProjectionMatrix[2].w == 0.0;
}

// `screen` runs from 0 to 1.
Ray rayThrough(vec2 screen) {
    vec4 near = inverseProjectionMatrix * vec4(screen * 2.0 - 1.0, -1.0, 1.0);
    Ray ray = isOrthographic() ? Ray(vec3(near.xy / near.w, 0.0), vec3(0.0, 0.0, -1.0)) : Ray(vec3(0.0), near.xyz);
    return Ray((inverseViewMatrix * vec4(ray.origin, 1.0)).xyz, normalize(mat3(inverseViewMatrix) * ray.direction));
}
