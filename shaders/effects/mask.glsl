// Multiplies by the alpha of a texture that is stretched over the picture.

uniform sampler2D mask$;
uniform bool maskHasTopRowFirst$;
float opacity$;

void look$() {
    vec2 place = inPicture();
    opacity$ = texture(mask$, maskHasTopRowFirst$ ? vec2(place.x, 1.0 - place.y) : place).a;
}

vec4 apply$(vec4 light) {
    return light * opacity$;
}
