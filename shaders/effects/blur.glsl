// Takes the blurred picture in place of the sharp one.

uniform sampler2D blurred$;
vec4 blurredHere$;

void look$() {
    blurredHere$ = textureLod(blurred$, inPicture(), 0.0);
}

vec4 apply$(vec4 light) {
    return blurredHere$;
}
