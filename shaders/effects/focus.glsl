// Blends to the blurred picture where a point is out of focus, or a blurred one lies over it.

uniform sampler2D defocused$;
uniform sampler2D defocusCover$;
uniform float focusDistance$;
uniform float aperture$;
uniform float focusRange$;
uniform float widestRadius$;
vec4 defocusedHere$;
float blend$;

// Of the disc that a point is spread over, in parts of the picture's height. With no aperture, it grows evenly up to
// the edge of the range.
float discRadius$(float storedDepth) {
    float distance = max(distanceOf(storedDepth), 1e-6);
    float away = abs(distance - focusDistance$);
    float ofLens = 0.5 * aperture$ * heightShare(distance) * away / focusDistance$;
    return min(aperture$ > 0.0 ? ofLens : widestRadius$ * away / focusRange$, widestRadius$);
}

void look$() {
    float inTexels = discRadius$(storedDepthAt(screenPosition)) * float(textureSize(defocused$, 0).y);
    defocusedHere$ = textureLod(defocused$, inPicture(), 0.0);
    blend$ = max(smoothstep(0.3, 1.0, inTexels), textureLod(defocusCover$, inPicture(), 0.0).r);
}

vec4 apply$(vec4 light) {
    return mix(light, defocusedHere$, blend$);
}
