vitrine_link_plain(VitrineImporters zip zip.h)

vitrine_format(zip FUNCTION importArchive EXTENSIONS zip)
