/* Writing Godot's text resources. */

#pragma once

#include "formats/export/anim-atlas.h"

/* Between quotes. */
void anim_godot_append_string (GString *out, const char *text);

/* A line such as "size = Vector2(4, 2)". */
void anim_godot_put_numbers (
    GString *out, const char *key, const char *type, int count, const double *values);

/* Declares the file at @path, which is relative to the resource. */
void anim_godot_put_file (GString *out, const char *type, const char *path, const char *id);

/* Declares each page of @atlas, as "page0" and so on. */
void anim_godot_put_pages (GString *out, const AnimAtlas *atlas);

/* The text of a .tres file that lies beside the pages. It packs @atlas, in which every frame has a
 * page, since only it knows which flipped and shadowed copies that must hold. */
GBytes *anim_godot_frames_format (AnimExport *export, const AnimAtlas **atlas, GError **error);

/* The scene that anim_sprite.gd drives: its sprites, an area for each box and a marker for each
 * point. They are saved as the first cel has them, so that Godot's editor shows something.
 * The export has an animation, and every frame of @atlas a page. The paths are relative to the
 * scene, which lies beside the pages. */
GBytes *anim_godot_scene_format (const AnimExport *export,
                                 const AnimAtlas *atlas,
                                 const char *script_path,
                                 const char *data_path);

/* Writes the files that docs/targets/godot4.md describes. */
gboolean anim_godot_write (AnimExport *export, GError **error);
