<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.redoscope.redoscope</id>
  <name>Redoscope</name>
  <summary>Explore Oracle redo and archive logs</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <developer id="org.redoscope">
    <name>The Redoscope maintainers</name>
  </developer>
  <description>
    <p>
      Redoscope opens Oracle redo and archive logs with no database and no Oracle software. It shows each transaction
      down to its bytes, and writes the SQL that repeats it or takes it back.
    </p>
    <p>The logs are only read, and nothing leaves the machine. A synthetic sample is built in.</p>
  </description>
  <launchable type="desktop-id">redoscope.desktop</launchable>
  <provides>
    <binary>redoscope</binary>
    <mediatype>application/x-oracle-redo-log</mediatype>
    <mediatype>application/x-redoscope-case</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
