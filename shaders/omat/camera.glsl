// The camera and node uniforms of Otherengine and OpenRender, from Qt3D's. It is pasted into users' shaders, so every
// name has a prefix or is one of Qt3D's, which are renamed in their code.

uniform mat4 modelMatrix;
uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;
uniform vec3 eyePosition;
uniform vec3 vitrine_origin; // The point of the asset's world that stands at Qt3D's origin.

// OpenRender: the viewer's space, and column vectors.

mat4 vitrine_model()
{
    return mat4(modelMatrix[0], modelMatrix[1], modelMatrix[2], modelMatrix[3] + vec4(vitrine_origin, 0.0));
}

mat4 vitrine_view()
{
    return mat4(viewMatrix[0], viewMatrix[1], viewMatrix[2], viewMatrix * vec4(-vitrine_origin, 1.0));
}

mat4 vitrine_projection()
{
    return projectionMatrix;
}

vec4 vitrine_cameraPos()
{
    return vec4(eyePosition + vitrine_origin, 0.0);
}

vec4 vitrine_cameraDir()
{
    return -vec4(viewMatrix[0][2], viewMatrix[1][2], viewMatrix[2][2], 0.0);
}

// Otherengine: X forward, Y right, Z up, and row vectors.

// The matrix times the turn from the engine's space to the viewer's, (x, y, z) = (Y, Z, -X).
mat4 vitrine_afterTurn(mat4 vitrine_matrix)
{
    return mat4(-vitrine_matrix[2], vitrine_matrix[0], vitrine_matrix[1], vitrine_matrix[3]);
}

mat4 vitrine_uWorldTransform()
{
    return vitrine_afterTurn(transpose(vitrine_model()));
}

mat4 vitrine_uViewProj()
{
    return transpose(vitrine_afterTurn(projectionMatrix * vitrine_view()));
}

vec3 vitrine_uCamPos()
{
    return vitrine_cameraPos().zxy * vec3(-1.0, 1.0, 1.0);
}
