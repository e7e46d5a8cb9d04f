<?xml version="1.0" encoding="UTF-8"?>
<!-- What exports carry into a game. -->
<gresources>
  <gresource prefix="/shipped">
    <file>c-player.h</file>
    <file>csharp/AnimClip.cs</file>
    <file>csharp/AnimData.cs</file>
    <file>csharp/AnimEasing.cs</file>
    <file>csharp/AnimInfo.cs</file>
    <file>csharp/AnimJson.cs</file>
    <file>csharp/AnimParts.cs</file>
    <file>csharp/AnimPlayer.cs</file>
    <file>csharp/AnimTurn.cs</file>
    <file>csharp/AnimTween.cs</file>
    <file>csharp/AnimValues.cs</file>
    <file>gdscript/anim_clip.gd</file>
    <file>gdscript/anim_easing.gd</file>
    <file>gdscript/anim_index.gd</file>
    <file>gdscript/anim_info.gd</file>
    <file>gdscript/anim_parts.gd</file>
    <file>gdscript/anim_player.gd</file>
    <file>gdscript/anim_sprite.gd</file>
    <file>gdscript/anim_turn.gd</file>
    <file>gdscript/anim_tweens.gd</file>
    <file>js/anim-phaser.d.ts</file>
    <file>js/anim-phaser.js</file>
    <file>js/anim-pixi.d.ts</file>
    <file>js/anim-pixi.js</file>
    <file>js/anim-player.d.ts</file>
    <file alias="js/anim-player.js">js-player.js</file>
    <file>lua/anim_clip.lua</file>
    <file>lua/anim_easing.lua</file>
    <file>lua/anim_index.lua</file>
    <file>lua/anim_love.lua</file>
    <file>lua/anim_parts.lua</file>
    <file>lua/anim_player.lua</file>
    <file>lua/anim_turn.lua</file>
    <file>lua/anim_tweens.lua</file>
    <file>unity/AnimRig.cs</file>
    <file>unity/AnimSheet.cs</file>
    <file>unity/AnimSheetImporter.cs</file>
    <file>unity/AnimSprite.cs</file>
    <file>unity/AnimSpriteEditor.cs</file>
  </gresource>
</gresources>
