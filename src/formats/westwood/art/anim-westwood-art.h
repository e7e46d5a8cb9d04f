/* Giving a game's animations their art. It blocks, and may be done on any thread. */

#pragma once

#include "document/anim-snapshot.h"
#include "io/anim-job.h"

/* Finds each animation's image and palette in the settings' ModFolder and GameFolder, and makes its
 * Sprite an automatic one of the two. Only headers are read. A sprite whose files are as they were
 * is kept, one that is no longer used is removed, and a Sprite that the user chose is left alone.
 * What there is to say is left for the settings' check.
 *
 * A ModFolder that is not set becomes the folder of @path, the document's, unless that is NULL.
 * @changed may be NULL. It does nothing under the standard rules, and fails only when cancelled. */
gboolean anim_westwood_art_resolve (
    AnimDraft *draft, const char *path, gboolean *changed, const AnimJob *job, GError **error);

/* Finds the art again, all of it in the palette at the absolute path @palette. */
gboolean anim_westwood_art_use_palette (AnimDraft *draft,
                                        const char *palette,
                                        const AnimJob *job,
                                        GError **error);
