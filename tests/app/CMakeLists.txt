vitrine_add_subfolders(.)
