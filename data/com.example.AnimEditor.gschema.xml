<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="animeditor">
  <schema id="com.example.AnimEditor" path="/com/example/AnimEditor/">
    <key name="number-from-one" type="b">
      <default>false</default>
      <summary>Number frames and cels from 1</summary>
      <description>As Aseprite does. It changes only what the window shows: files and the loop fields count as before.</description>
    </key>
    <key name="theme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1360, 840)</default>
      <summary>Size of a new window</summary>
      <description>That of the window closed last, when it was not maximized.</description>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Maximize a new window</summary>
    </key>
    <key name="show-library" type="b">
      <default>true</default>
      <summary>Show the library</summary>
    </key>
    <key name="show-inspector" type="b">
      <default>true</default>
      <summary>Show the inspector</summary>
    </key>
    <key name="library-width" type="i">
      <default>0</default>
      <summary>Width of the library</summary>
      <description>In pixels, or 0 for the usual width.</description>
    </key>
    <key name="inspector-width" type="i">
      <default>0</default>
      <summary>Width of the inspector</summary>
      <description>In pixels, or 0 for the usual width.</description>
    </key>
    <key name="timeline-height" type="i">
      <default>0</default>
      <summary>Height of the cels and the timeline</summary>
      <description>In pixels, or 0 for the usual height.</description>
    </key>
    <key name="game-timeline-height" type="i">
      <default>250</default>
      <summary>Height of the timeline under a game’s rules</summary>
      <description>In pixels.</description>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Play no sounds in playback</summary>
    </key>
    <key name="onion-skin" type="b">
      <default>false</default>
      <summary>Show the neighbouring cels on the stage</summary>
    </key>
    <key name="plain-background" type="b">
      <default>false</default>
      <summary>Put a colour behind the sprite, not a checker</summary>
    </key>
    <key name="background-color" type="s">
      <default>'#5b6e8c'</default>
      <summary>Colour behind the sprite</summary>
      <description>As in CSS.</description>
    </key>
    <key name="backdrop" type="(ayii)">
      <default>(b'', 0, 0)</default>
      <summary>Picture behind the sprite</summary>
      <description>Its path, which is empty for none, and how far its middle is right of and below the pivot.</description>
    </key>
    <key name="facing-orders" type="a{ss}">
      <default>{}</default>
      <summary>Orders of the facings on sheets</summary>
      <description>The one chosen last for each shape of rectangle, such as “N W S E” for “4 rows”.</description>
    </key>
    <key name="ini-previews" type="a(ayaay)">
      <default>[]</default>
      <summary>How recent INIs were previewed</summary>
      <description>Each INI’s path, and its game folder, rules and other settings that the file has no place for.</description>
    </key>
  </schema>
</schemalist>
