vitrine_resource_folder(VitrineShaders /vitrine/shaders)
