// Single properties of a surface as display values. The define CHANNEL names one of these functions.

#include "surface.glsl"

vec3 encoded(vec3 color) {
    return pow(clamp(color, 0.0, 1.0), vec3(1.0 / displayGamma));
}

vec3 showBaseColor(Surface surface, float alpha) { return encoded(surface.color); }
vec3 showAlpha(Surface surface, float alpha) { return vec3(alpha); }
vec3 showMetallic(Surface surface, float alpha) { return vec3(surface.metallic); }
vec3 showRoughness(Surface surface, float alpha) { return vec3(surface.roughness); }
vec3 showOcclusion(Surface surface, float alpha) { return vec3(surface.occlusion); }
vec3 showEmission(Surface surface, float alpha) { return encoded(surface.emission); }
vec3 showShadingNormals(Surface surface, float alpha) { return surface.normal * 0.5 + 0.5; }
vec3 showClearcoat(Surface surface, float alpha) { return vec3(surface.clearcoat); }
vec3 showSheen(Surface surface, float alpha) { return encoded(surface.sheenColor); }
vec3 showTransmission(Surface surface, float alpha) { return vec3(surface.transmission); }
