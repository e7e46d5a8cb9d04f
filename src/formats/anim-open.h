/* Opening a project, a Westwood INI or its folder, or anything that can be imported. It blocks,
 * and may be done on any thread. */

#pragma once

#include "formats/import/anim-lazy-import.h"
#include "io/anim-writer.h"

#define ANIM_PROJECT_SUFFIX ".animproj"

typedef struct
{
  AnimSnapshot *snapshot;
  AnimSnapshot *as_saved; /* a project's records before they followed changed art; or NULL */
  gboolean is_project;    /* or an INI; otherwise it was imported, and has no file to save to yet */

  /* The AnimBlob that the document was read from, by absolute path; none for imported art. The
   * first is the file to save to, which differs from what was opened if that was a folder. */
  GPtrArray *files;
} AnimOpened;

/* The content of @path if it is a project; otherwise NULL. */
GBytes *anim_open_read_project (const char *path, const AnimJob *job);

/* The absolute path of the INI that @path is, or that the folder @path opens as; or NULL. */
char *anim_open_find_ini (const char *path, const AnimJob *job);

/* Whether @path opens as a document of its own, and is not art to be imported. */
gboolean anim_open_is_document (const char *path, const AnimJob *job);

/* A project opens even if its art doesn't: the reason is in the sprite's read_error. @options is
 * for importing, as in anim_import_new(). @notes, which may be NULL, gets an AnimDiagnostic for
 * each thing to tell the user, and for every faulty line of a project that can't be opened. */
AnimOpened *anim_open (const char *path,
                       const AnimSprite *options,
                       GPtrArray *notes,
                       const AnimJob *job,
                       GError **error);

/* The same with @settings, such as "Rules=tiberian-sun" and "GameFolder=/path", in place of the
 * file's own or of a guess. The list ends with NULL, or is NULL. */
AnimOpened *anim_open_with_settings (const char *path,
                                     const AnimSprite *options,
                                     const char *const *settings,
                                     GPtrArray *notes,
                                     const AnimJob *job,
                                     GError **error);

/* The same, but a project's art is decoded only when its pixels are needed. */
AnimOpened *anim_open_lazily (const char *path,
                              const AnimSprite *options,
                              const char *const *settings,
                              AnimPixels pixels,
                              GPtrArray *notes,
                              const AnimJob *job,
                              GError **error);
void anim_opened_free (AnimOpened *opened);

/* The project that @bytes would be at the absolute @path, with its art. */
AnimSnapshot *anim_open_text (GBytes *bytes, const char *path, const AnimJob *job, GError **error);

/* Where in a document's files a problem is. @snapshot is NULL for a file that did not open. */
AnimLocation anim_locate_problem (const AnimSnapshot *snapshot, const AnimDiagnostic *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimOpened, anim_opened_free)
