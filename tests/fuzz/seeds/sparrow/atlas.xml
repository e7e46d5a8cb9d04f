<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="hero.png">
  <!-- a comment -->
  <SubTexture name="run0000" x="0" y="0" width="4" height="4" frameX="-1" frameY="-2" frameWidth="8" frameHeight="8" pivotX="2.5" pivotY="4"/>
  <SubTexture name="run0001" x="4" y="0" width="4" height="3" rotated="true"/>
  <SubTexture name="a &amp; b" x="0" y="8" width="0" height="0" flipX="true"/>
</TextureAtlas>
