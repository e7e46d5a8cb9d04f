/* What a window does to a sprite's art. Files are read and pixels compared in a thread, and each
 * result is one step that can be undone. Reads take turns, in the order they were asked for. */

#pragma once

#include "model/anim-session.h"

#define ANIM_ART_QUEUE "art"

/* Told how a reload went. @error is NULL unless the art could not be read, and then @files, if not
 * NULL, has the paths that were looked for. */
typedef void (*AnimReloadFunc) (gpointer owner, AnimId id, GPtrArray *files, const GError *error);

/* Reads the art again and follows what changed, with a toast. The project is left alone if nothing
 * did, if the read fails, or if @cancellable is cancelled at any time before that, in which case
 * @func is not called. @owner is a GObject, held weakly. */
void anim_art_reload (AnimSession *session,
                      AnimId id,
                      GCancellable *cancellable,
                      AnimReloadFunc func,
                      gpointer owner);

/* Reads the art of a sprite that undo has unloaded, within the current step. */
void anim_art_restore (AnimSession *session, AnimId id);

/* Sets File, Layers or Palette, and reads the art so. Cels follow their drawings into another file.
 * If the read fails the user is told, and the field keeps its value. */
void anim_art_set_field (AnimSession *session, AnimId id, const AnimField *field, const char *text);

/* Proposes a slicing for a sheet, and says what it found. */
void anim_art_guess_slicing (AnimSession *session, AnimId id);
