/* A Godot resource or scene, and the others that it refers to. */

#pragma once

#include "formats/anim-import.h"
#include "formats/godot/anim-godot-text.h"
#include "formats/import/anim-tree.h"

typedef struct
{
  AnimImport *import;
  AnimTree tree;       /* which keeps the first fault in any of the files */
  JsonArray *sections; /* of the import's own file; NULL if that is at fault */

  /* Private. */
  GHashTable *parsed;    /* from a path to the file's sections */
  GHashTable *resources; /* from "PATH ExtResource 1" or "PATH SubResource 1" to the section */
  char *root;            /* what res:// stands for, once that is known */
} AnimGodotFiles;

void anim_godot_files_init (AnimGodotFiles *files, AnimImport *import);
void anim_godot_files_clear (AnimGodotFiles *files);

/* The section that an ExtResource(…) or a SubResource(…) names, or NULL for any other value. For a
 * .tres it is that file's resource, and for another file it has the absolute path in "@found". */
JsonObject *anim_godot_files_follow (AnimGodotFiles *files, JsonNode *reference);

/* The same for a resource that must be written as text. */
JsonObject *anim_godot_files_open (AnimGodotFiles *files, JsonNode *reference);

/* The sections of the file at the absolute @path. */
JsonArray *anim_godot_files_read (AnimGodotFiles *files, const char *path, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimGodotFiles, anim_godot_files_clear)
