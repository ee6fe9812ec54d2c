// Follows any vertex shader, whose own entry point has been renamed. Of a user's shader it knows only where the vertex
// ends up on the screen, and works back from there.

#if __VERSION__ >= 130 && !defined(GL_ES)
uniform vec4 sectionPlaneEquation;
#ifndef SECTION_HAS_CAMERA
uniform mat4 inverseViewProjectionMatrix;
#endif
#endif

void main() {
    mainBeforeSection();
#if defined(VITRINE_WORLD_POSITION)
    gl_ClipDistance[0] = dot(sectionPlaneEquation, vec4(VITRINE_WORLD_POSITION, 1.0));
#elif __VERSION__ >= 130 && !defined(GL_ES)
    gl_ClipDistance[0] = dot(sectionPlaneEquation, inverseViewProjectionMatrix * gl_Position);
#endif
}
