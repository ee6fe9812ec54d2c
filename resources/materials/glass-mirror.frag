#pragma include glass-wall.glsl

// A rectangle of light with soft edges.
float softBox(vec3 ray, vec3 centre, vec2 halfSize) {
    vec3 forward = normalize(centre);
    vec3 right = normalize(cross(forward, vec3(0.0, 1.0, 0.0)));
    vec2 across = vec2(dot(ray, right), dot(ray, cross(right, forward))) / max(dot(ray, forward), 1e-3);
    vec2 inside = 1.0 - smoothstep(0.8 * halfSize, halfSize, abs(across));
    return inside.x * inside.y * step(0.0, dot(ray, forward));
}

// In view space, so the lights follow the camera.
vec3 studio(vec3 ray) {
    vec3 walls = mix(vec3(0.12, 0.11, 0.1), vec3(0.8, 0.88, 1.0), smoothstep(-0.4, 0.7, ray.y));
    return walls + 16.0 * softBox(ray, vec3(-0.7, 0.65, 0.45), vec2(0.38, 0.3)) +
           vec3(7.0, 6.3, 5.4) * softBox(ray, vec3(0.95, 0.1, -0.1), vec2(0.12, 0.7));
}

void main() {
    vec3 light = properties.reflection * fresnel() * studio(reflect(-towardsEye(), surfaceNormal()));
    if (!gl_FrontFacing)
        light *= 0.5;
    fragColor = vec4(light, min(max(light.r, max(light.g, light.b)), 1.0));
}
