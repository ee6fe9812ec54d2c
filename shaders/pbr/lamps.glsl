// The lights of KHR_lights_punctual, as render/src/passes/shadows/Lamps.cpp lays them out.

struct Lamp {
    vec4 position;  // w is 0 for a directional light.
    vec4 axis;      // The way that it shines. w is 1 over its range.
    vec4 intensity; // w is its first shadow map, or -1.
    vec4 cone;      // Scale and offset for the cosine from the axis. z is its number of shadow maps.
};

layout(std140) uniform LampBlock {
    int lampCount;
    Lamp lamps[255];
};

// On a surface that faces the lamp.
vec3 lampIrradiance(Lamp lamp, vec3 position, out vec3 toLight) {
    toLight = -lamp.axis.xyz;
    if (lamp.position.w == 0.0)
        return lamp.intensity.rgb;
    vec3 offset = lamp.position.xyz - position;
    float distanceSquared = max(dot(offset, offset), 1e-20);
    toLight = offset * inversesqrt(distanceSquared);
    float reach = distanceSquared * lamp.axis.w * lamp.axis.w;
    float window = max(1.0 - reach * reach, 0.0);
    float cone = clamp(lamp.cone.y - lamp.cone.x * dot(lamp.axis.xyz, toLight), 0.0, 1.0);
    return lamp.intensity.rgb * (window * cone * cone / distanceSquared);
}
