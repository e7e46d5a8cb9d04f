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

/* Declares each page of @atlas, as @id followed by its number from 0. */
void anim_godot_put_pages (GString *out, const AnimAtlas *atlas, const char *id);

/* The text of a .tres file that lies beside the pages. The export has been flattened. It packs
 * @atlas, in which every frame has a page, since only it knows which flipped and shadowed copies
 * there must be. If they are to be @apart, they get an atlas of their own. */
GBytes *anim_godot_frames_format (AnimExport *export,
                                  gboolean apart,
                                  const AnimAtlas **atlas,
                                  GError **error);

/* Adds the scenes that anim_sprite.gd drives: one for the whole export, and one for each character.
 * Each has its sprites, an area for each box and a marker for each point. They are saved as the
 * first cel has them, so that Godot's editor shows something. The export has an animation, and
 * every frame of @atlas a page. Its shared files are the scripts. The paths are relative to the
 * scenes, which lie beside the pages. */
void anim_godot_add_scenes (AnimExport *export,
                            const AnimAtlas *atlas,
                            const char *script_path,
                            const char *data_path);

/* Writes the files that docs/targets/godot4.md describes. */
gboolean anim_godot_write (AnimExport *export, GError **error);
