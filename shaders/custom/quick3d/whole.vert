// For an instanced model, Qt gives the main function a parameter of this name, which hides the global.
mat4 INSTANCE_MODEL_MATRIX = MODEL_MATRIX;

void MAIN() {
    VERTEX = vitrineMorphedPosition(VERTEX);
    NORMAL = vitrineMorphedNormal(NORMAL, false);
    float handedness = dot(cross(NORMAL, TANGENT), BINORMAL) < 0.0 ? -1.0 : 1.0;
    if (WEIGHTS != vec4(0.0)) {
        mat4 skin = WEIGHTS.x * BONE_TRANSFORMS[JOINTS.x] + WEIGHTS.y * BONE_TRANSFORMS[JOINTS.y] +
                    WEIGHTS.z * BONE_TRANSFORMS[JOINTS.z] + WEIGHTS.w * BONE_TRANSFORMS[JOINTS.w];
        // A model may have weights and no skin.
        if (determinant(skin) != 0.0) {
            VERTEX = (skin * vec4(VERTEX, 1.0)).xyz;
            NORMAL = normalize(transpose(inverse(mat3(skin))) * NORMAL);
            TANGENT = mat3(skin) * TANGENT;
        }
    }
    vitrineModel = INSTANCE_MODEL_MATRIX;
    gl_PointSize = 1.0;
@before@
    vitrine_main();
@after@
    POSITION = vitrineToClip() * gl_Position;
}
