// What a user's shader gets for <vitrine/lighting.glsl>. custom/no-lighting.glsl has the same functions.

precision highp float;
precision highp int;
precision highp samplerCube;
precision highp sampler2DShadow;

#include "shadows.glsl"
#include "sky.glsl"

int sceneLightCount() {
    return lampCount;
}

vec3 sceneLight(int index, vec3 position, out vec3 toLight) {
    return lampIrradiance(lamps[index], position, toLight);
}

float sceneLightShadow(int index, vec3 position, vec3 normal) {
#ifdef SHADOWS
    return lampShadow(lamps[index], position, normal);
#else
    return 0.0;
#endif
}

vec3 sceneEnvironment(vec3 direction, float roughness, float shadow) {
    return skyRadiance(direction, clamp(roughness, 0.0, 1.0), shadow);
}

float sceneEnvironmentShadow(vec3 position, vec3 normal) {
#ifdef SHADOWS
    return dominantShadow(position, normal);
#else
    return 0.0;
#endif
}
