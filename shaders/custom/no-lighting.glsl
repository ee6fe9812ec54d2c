// <vitrine/lighting.glsl> in the dark: for checking a shader, and for casting its shadow. It is put on one line.

int sceneLightCount() { return 0; }
vec3 sceneLight(int index, vec3 position, out vec3 toLight) { toLight = vec3(0.0, 1.0, 0.0); return vec3(0.0); }
float sceneLightShadow(int index, vec3 position, vec3 normal) { return 0.0; }
vec3 sceneEnvironment(vec3 direction, float roughness, float shadow) { return vec3(0.0); }
float sceneEnvironmentShadow(vec3 position, vec3 normal) { return 0.0; }
