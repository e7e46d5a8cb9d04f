/* Opening, importing and saving for a session: each runs as a job, and tells the user how it went.
 * A failure leaves the project as it was. */

#pragma once

#include "model/anim-session.h"

/* Replaces the session's project. A @template, such as the sample, opens without its path, so
 * that saving asks for one. */
void anim_files_open (AnimSession *session, const char *path, gboolean template);

typedef struct
{
  /* Chooses the session for a document that has been read, or returns NULL to drop it. */
  AnimSession *(*place) (gpointer owner, const char *real_path);
  gpointer owner;     /* a GObject that keeps the session alive; held weakly */
  GVariant *previews; /* the history of anim-previews.h */
  gboolean mods_only; /* the paths are folders, which must not be taken for art */
  gboolean imports;   /* other projects are added to the session's, and not opened */
} AnimOpener;

/* Tells by their content what the NULL-terminated @paths are. Art is imported into @session, and
 * each project, INI or mod's folder opens where @opener says. */
void anim_files_open_or_import (AnimSession *session,
                                const char *const *paths,
                                const AnimOpener *opener);

/* Adds the art at the NULL-terminated @paths, as one step, unless the project is replaced first. */
void anim_files_import (AnimSession *session, const char *const *paths);

/* The same, but each sprite has no animation, and makes a skin of @character, which is put on. */
void anim_files_import_skins (AnimSession *session, AnimId character, const char *const *paths);

/* If one of the project's files has changed on the disk, the session's AnimDiskWatcher merges that
 * in and saves again. The floating @then, which may be NULL, is called once the project is saved.
 * An INI that is saved as a project is one from then on. */
void anim_files_save (AnimSession *session, const char *path, GClosure *then);
gboolean anim_files_is_saving (AnimSession *session);
