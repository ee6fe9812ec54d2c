vitrine_format(vox FUNCTION importVox EXTENSIONS vox)
