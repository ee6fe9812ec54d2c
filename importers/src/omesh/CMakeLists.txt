vitrine_format(omesh FUNCTION importOmesh EXTENSIONS omesh)
vitrine_format(omat FUNCTION importOmat EXTENSIONS omat)
