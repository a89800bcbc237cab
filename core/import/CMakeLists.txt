redoscope_embed_script(redoscope_core SqlPlusExportScript.cpp.in export-logminer-sqlplus.sql)
redoscope_embed_script(redoscope_core DisqlExportScript.cpp.in export-logminer-disql.sql)
