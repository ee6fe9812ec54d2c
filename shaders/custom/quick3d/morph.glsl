// Qt morphs no position for a material that has a vertex shader. Qt 6.4 has attributes for this, and later ones a texture.

vec3 vitrineMorphedPosition(vec3 rest) {
    vec3 sum = rest;
#if QT_MORPH_MAX_COUNT > 0 && defined(QT_TARGET_POSITION_OFFSET)
    for (int i = 0; i < QT_MORPH_MAX_COUNT; ++i)
        sum += MORPH_WEIGHTS[i] * (MORPH_POSITION(i) - rest);
#endif
#if QT_MORPH_MAX_COUNT > 0 && defined(QT_MORPH_IN_POSITION0)
    sum += MORPH_WEIGHTS[0] * (MORPH_POSITION0 - rest);
#endif
#if QT_MORPH_MAX_COUNT > 1 && defined(QT_MORPH_IN_POSITION1)
    sum += MORPH_WEIGHTS[1] * (MORPH_POSITION1 - rest);
#endif
#if QT_MORPH_MAX_COUNT > 2 && defined(QT_MORPH_IN_POSITION2)
    sum += MORPH_WEIGHTS[2] * (MORPH_POSITION2 - rest);
#endif
#if QT_MORPH_MAX_COUNT > 3 && defined(QT_MORPH_IN_POSITION3)
    sum += MORPH_WEIGHTS[3] * (MORPH_POSITION3 - rest);
#endif
#if QT_MORPH_MAX_COUNT > 4 && defined(QT_MORPH_IN_POSITION4)
    sum += MORPH_WEIGHTS[4] * (MORPH_POSITION4 - rest);
#endif
#if QT_MORPH_MAX_COUNT > 5 && defined(QT_MORPH_IN_POSITION5)
    sum += MORPH_WEIGHTS[5] * (MORPH_POSITION5 - rest);
#endif
#if QT_MORPH_MAX_COUNT > 6 && defined(QT_MORPH_IN_POSITION6)
    sum += MORPH_WEIGHTS[6] * (MORPH_POSITION6 - rest);
#endif
#if QT_MORPH_MAX_COUNT > 7 && defined(QT_MORPH_IN_POSITION7)
    sum += MORPH_WEIGHTS[7] * (MORPH_POSITION7 - rest);
#endif
    return sum;
}

// Qt 6.4 does morph the normals of a shaded material.
vec3 vitrineMorphedNormal(vec3 rest, bool shaded) {
    vec3 sum = rest;
#if QT_MORPH_MAX_COUNT > 0 && defined(QT_TARGET_NORMAL_OFFSET)
    for (int i = 0; i < QT_MORPH_MAX_COUNT; ++i)
        sum += MORPH_WEIGHTS[i] * (MORPH_NORMAL(i) - rest);
#endif
    if (shaded)
        return sum;
#if QT_MORPH_MAX_COUNT > 0 && defined(QT_MORPH_IN_NORMAL0)
    sum += MORPH_WEIGHTS[0] * (MORPH_NORMAL0 - rest);
#endif
#if QT_MORPH_MAX_COUNT > 1 && defined(QT_MORPH_IN_NORMAL1)
    sum += MORPH_WEIGHTS[1] * (MORPH_NORMAL1 - rest);
#endif
#if QT_MORPH_MAX_COUNT > 2 && defined(QT_MORPH_IN_NORMAL2)
    sum += MORPH_WEIGHTS[2] * (MORPH_NORMAL2 - rest);
#endif
#if QT_MORPH_MAX_COUNT > 3 && defined(QT_MORPH_IN_NORMAL3)
    sum += MORPH_WEIGHTS[3] * (MORPH_NORMAL3 - rest);
#endif
    return sum;
}
