// Follows any vertex shader, whose own entry point has been renamed. Of a user's shader it knows only where the vertex
// ends up on the screen, and works back from there.

uniform vec4 sectionPlaneEquation;
#ifndef SECTION_HAS_CAMERA
uniform mat4 inverseViewProjectionMatrix;
#endif
#ifdef GL_ES
out highp float sectionDistance;
#else
#define sectionDistance gl_ClipDistance[0]
#endif

void main() {
    mainBeforeSection();
#ifdef VITRINE_WORLD_POSITION
    sectionDistance = dot(sectionPlaneEquation, vec4(VITRINE_WORLD_POSITION, 1.0));
#else
    sectionDistance = dot(sectionPlaneEquation, inverseViewProjectionMatrix * gl_Position);
#endif
}
