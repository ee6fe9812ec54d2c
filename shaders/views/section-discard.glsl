// Follows any fragment shader in the same way as section.glsl, where there are no clip planes.

in highp float sectionDistance;

void main() {
    mainBeforeSection();
    if (sectionDistance < 0.0)
        discard;
}
