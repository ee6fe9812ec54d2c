// A user's Surface shader in the place of a material's values. Its code stands before all this, with own_ before its
// names.

#ifdef OWN_SURFACE
in vec3 meshPosition;
uniform float alphaCutoff;

own_Surface ownSurface;

vec4 readBaseColor() {
    vec3 toEye = towardsEye();
    ownSurface = own_plainSurface(worldPosition, meshPosition, toEye, tangentFrame(toEye), texCoord, texCoord1, vertexTint);
    own_surface(ownSurface);
    return vec4(max(ownSurface.baseColor, 0.0), clamp(ownSurface.alpha, 0.0, 1.0)) * ownSurface.vertexColor;
}

void readOwnSurface(inout Surface surface) {
    surface.metallic = clamp(ownSurface.metallic, 0.0, 1.0);
    surface.roughness = clamp(ownSurface.roughness, 0.0, 1.0);
    surface.dielectricF0 = vec3(reflectanceOf(1.5));
    surface.specularWeight = 1.0;
    surface.normal = directionOr(ownSurface.normal, surface.frame[2]);
    surface.emission = ownSurface.emission;
    surface.clearcoat = clamp(ownSurface.clearcoat, 0.0, 1.0);
    surface.clearcoatRoughness = clamp(ownSurface.clearcoatRoughness, 0.0, 1.0);
    surface.clearcoatNormal = directionOr(ownSurface.clearcoatNormal, surface.frame[2]);
}
#endif
