/* The files of a mod and its game, found as the game finds them: by name in any letter case, first
 * loose, then in archives. */

#pragma once

#include "document/anim-diagnostic.h"
#include "document/anim-settings.h"
#include "formats/westwood/art/anim-extent.h"

/* What a theater is called in file names. */
typedef struct
{
  char letter;           /* for NewTheater */
  const char *extension; /* for Theater, and the end of the unit palette's name */
  const char *archives;  /* a list of names, with spaces between */
} AnimTheaterNames;

const AnimTheaterNames *anim_theater_get_names (AnimTheater theater);

/* Whether @name ends as that of an image, a palette or an archive does. */
gboolean anim_westwood_is_art_name (const char *name);

typedef struct AnimWestwoodFiles AnimWestwoodFiles;

/* The folders that are looked in, in order, whether or not they exist. */
GStrv anim_westwood_list_folders (const AnimSettings *settings);

/* Lists each folder once, and reads the index of each archive. What can't be read goes in @notes.
 */
AnimWestwoodFiles *
anim_westwood_files_new (const AnimSettings *settings, const AnimJob *job, GPtrArray *notes);
void anim_westwood_files_free (AnimWestwoodFiles *files);

/* NULL if there is none. @name is in lower case. */
AnimExtent *anim_westwood_files_find (const AnimWestwoodFiles *files, const char *name);

/* The same among the archives that Tiberian Sun keeps in memory. */
AnimExtent *anim_westwood_files_find_cached (const AnimWestwoodFiles *files, const char *name);

gboolean anim_westwood_files_have_ares (const AnimWestwoodFiles *files);

/* The first loose file, by name, that matches @pattern; or NULL. */
AnimExtent *anim_westwood_files_find_like (const AnimWestwoodFiles *files, const char *pattern);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimWestwoodFiles, anim_westwood_files_free)
