<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.tymbal.Tymbal</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Tymbal</name>
  <summary>Label, measure and identify insect songs</summary>
  <description>
    <p>
      Tymbal is a workbench for insect sound. It takes you from raw recordings to a figure for a paper, and on to a
      season of field audio.
    </p>
    <ul>
      <li>See, hear, segment and label recordings, ultrasonic ones too</li>
      <li>Measure syllables, echemes and frequencies</li>
      <li>Compare classifiers, holding out whole individuals, sites or nights</li>
      <li>Survey folders of field recordings, and review what was found</li>
    </ul>
  </description>
  <launchable type="desktop-id">tymbal.desktop</launchable>
  <provides>
    <binary>tymbal</binary>
    <mediatype>application/x-tymbal-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
