// How the lobes of a surface stack up, which is the same for the environment and for a punctual light.

#include "iridescence.glsl"
#include "surface.glsl"

// The light that each lobe sends to the eye, before the material's colours and Fresnel terms.
struct Lobes {
    vec3 diffuse;
    vec3 transmitted;
    vec3 specular;
    vec3 sheen;
    vec3 clearcoat;
    vec3 diffuseBehind;
};

// What depends on the view but on no light.
struct Sight {
    vec3 toEye;
    float cosine;
    vec4 albedos;  // A texel of the albedo table, with the sheen's roughness for the sheen.
    vec3 metalFilm;
    vec3 dielectricFilm;
    float coatReflectance;
};

uniform sampler2D lobeAlbedoTable;

vec4 readAlbedos(float cosine, float roughness) {
    vec2 size = vec2(textureSize(lobeAlbedoTable, 0));
    return textureLod(lobeAlbedoTable, (vec2(cosine, roughness) * (size - 1.0) + 0.5) / size, 0.0);
}

Sight sightOf(Surface surface, vec3 toEye) {
    float cosine = clamp(dot(surface.normal, toEye), 1e-4, 1.0);
    Sight sight = Sight(toEye, cosine, readAlbedos(cosine, surface.roughness), vec3(0.0), vec3(0.0), 0.0);
#ifdef SHEEN
    sight.albedos.ba = readAlbedos(cosine, surface.sheenRoughness).ba;
#endif
#ifdef IRIDESCENCE
    // The film fades into the air as it thins to nothing.
    float filmIor = mix(1.0, iridescenceIor, smoothstep(0.0, 0.03, surface.filmThickness));
    sight.metalFilm = filmReflectance(filmIor, surface.filmThickness, surface.color, cosine);
    sight.dielectricFilm =
        filmReflectance(filmIor, surface.filmThickness, surface.dielectricF0 * surface.specularWeight, cosine);
#endif
#ifdef CLEARCOAT
    sight.coatReflectance = surface.clearcoat * mix(0.04, 1.0, grazing(dot(surface.clearcoatNormal, toEye)));
#endif
    return sight;
}

// `metal` and `dielectric` are the shares of the specular lobe that each kind of base reflects.
vec3 stackLayers(Surface surface, Sight sight, Lobes lobes, vec3 metal, vec3 dielectric) {
#ifdef IRIDESCENCE
    metal = mix(metal, sight.metalFilm, surface.iridescence);
    dielectric = mix(dielectric, sight.dielectricFilm, surface.iridescence);
#endif
    vec3 body = lobes.diffuse * surface.color;
#ifdef TRANSLUCENCY
    body = mix(body, lobes.diffuseBehind * surface.translucentColor, surface.translucency);
#endif
#ifdef TRANSMISSION
    body = mix(body, lobes.transmitted * surface.color, surface.transmission);
#endif
    body *= (1.0 - surface.metallic) * max(1.0 - largest(dielectric), 0.0);
    vec3 radiance = body + lobes.specular * mix(dielectric, metal, surface.metallic);
#ifdef SHEEN
    radiance = radiance * (1.0 - largest(surface.sheenColor) * sight.albedos.b) + lobes.sheen * surface.sheenColor;
#endif
#ifdef CLEARCOAT
    radiance = mix(radiance, lobes.clearcoat, sight.coatReflectance);
#endif
    return radiance;
}
