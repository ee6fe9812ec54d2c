#version 300 es

in vec3 vertexPosition;
in vec4 vertexColor;
uniform mat4 mvp;
out vec4 color;

#ifdef OUTLINE
// The shape is first drawn unseen, in front of everything. Shifted copies just behind it then show only around it.
uniform vec4 outlineColor;
uniform vec2 outlineShift;
uniform float outlineDepth;
#endif

void main()
{
    gl_Position = mvp * vec4(vertexPosition, 1.0);
#ifdef OUTLINE
    vec2 corner = vec2(gl_InstanceID & 1, gl_InstanceID >> 1) * 2.0 - 1.0;
    gl_Position.xy += corner * outlineShift * gl_Position.w;
    gl_Position.z = outlineDepth * gl_Position.w;
    color = outlineColor;
#else
    color = vertexColor;
#endif
}
