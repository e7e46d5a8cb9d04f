<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="animeditor">
  <schema id="com.example.AnimEditor" path="/com/example/AnimEditor/">
    <key name="number-from-one" type="b">
      <default>false</default>
      <summary>Number frames and cels from 1</summary>
      <description>As Aseprite does. It changes only what the window shows: files and the loop fields count as before.</description>
    </key>
  </schema>
</schemalist>
