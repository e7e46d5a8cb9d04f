/* Reading one sprite's art, with the animations that come with it.
 *
 * An import is made, then read, which blocks and may be done on any thread, then applied to a
 * draft. Formats see it while it is being read. */

#pragma once

#include "document/anim-animation.h"
#include "document/anim-diagnostic.h"
#include "formats/anim-format.h"
#include "io/anim-job.h"

struct AnimImport
{
  char *path; /* absolute */

  /* The file's content, only while it is being read; NULL when @path is not a file. */
  GBytes *bytes;
  const guint8 *data; /* not NUL-terminated */
  gsize size;

  /* The sprite to be. Its fields, such as Layers, are the options for reading, and a format may
   * set more. It is named after the file's stem. */
  AnimSprite *sprite;

  /* The pixels that the project holds already, in bytes, which count towards the limit. */
  guint64 bytes_held;

  /* The art that this is to replace, whose unchanged frames it will share; or NULL. Borrowed. */
  const AnimArt *earlier;

  /* What reading yields. */
  const AnimFormat *format;
  AnimArt *art;          /* empty at first; the format adds the frames */
  GPtrArray *animations; /* of AnimAnimation */
  GPtrArray *notes;      /* of AnimDiagnostic */
  GPtrArray *files;      /* every path that was asked for, found or not, even after a failure */
  GArray *moves;         /* see anim_import_revise() */

  /* Private. */
  gboolean as_version_1, revised;
  AnimImport *former; /* the file as Version 1 read it, if the sprite needs that */
  char *shown_path;
  const AnimJob *job;
  GHashTable *names;
};

/* @options is a sprite whose fields say how to read the file, or NULL. To read a sprite's art
 * again, pass its own file and itself. */
AnimImport *anim_import_new (const char *path, const AnimSprite *options);
void anim_import_free (AnimImport *import);

/* Recognises the file by its content, and reads it. Art that brings no animation gets one, named
 * like the sprite. A missing file is ANIM_ERROR_NOT_FOUND, and one that no format recognises is
 * ANIM_ERROR_UNSUPPORTED. */
gboolean anim_import_read (AnimImport *import, const AnimJob *job, GError **error);

/* Adds copies of the sprite and its animations, under names that are free, and returns the
 * sprite's id; the animations have the ids that follow. Past a limit it adds nothing, and
 * returns 0. */
AnimId anim_import_apply (const AnimImport *import, AnimDraft *draft, GError **error);

/* Gives the sprite @id what came of reading its art again: the new art, which its animations
 * follow as anim_reload_sprite() says, or else @read_error. Returns whether the art had changed. */
gboolean anim_import_refresh (const AnimImport *import,
                              const GError *read_error,
                              AnimDraft *draft,
                              AnimId id,
                              GPtrArray *notes);

/* The files that make one sprite. */
typedef struct
{
  char *path;
  char *pictures; /* for the sprite's field of that name, or NULL */
} AnimImportGroup;

/* An AnimImportGroup for each sprite that the NULL-terminated @paths make. Numbered files become
 * one, as a folder is, but for pictures that are sheets or animations: @options may have the grid
 * that says so. It blocks. */
GPtrArray *anim_import_group_paths (const char *const *paths,
                                    const AnimSprite *options,
                                    GPtrArray *notes,
                                    const AnimJob *job);
AnimImport *anim_import_new_for_group (const AnimImportGroup *group, const AnimSprite *options);

/* The memory that all the project's art takes. */
guint64 anim_snapshot_get_art_bytes (const AnimSnapshot *snapshot);

/* The paths of all the files that the project's art comes from, NULL-terminated. */
GPtrArray *anim_snapshot_list_art_files (const AnimSnapshot *snapshot);

/* The rest is for formats. A @name is absolute, or relative to the folder that the import's path
 * is in. An error about another file starts with its name. */

gboolean anim_import_has_prefix (const AnimImport *import, const char *signature, gsize length);

/* Call before allocating: fails unless @count more images of this size are within the limits. */
gboolean anim_import_check_size (
    const AnimImport *import, gint64 width, gint64 height, gint64 count, GError **error);

/* Reports progress. Fails if the job has been cancelled. */
gboolean anim_import_step (const AnimImport *import, gint64 done, gint64 total, GError **error);

GBytes *anim_import_read_file (AnimImport *import, const char *name, GError **error);

/* The first frame of a file in any picture format. */
AnimImage *anim_import_read_image (AnimImport *import, const char *name, GError **error);

/* The names of the files in a folder, in no particular order. */
GStrv anim_import_list_folder (AnimImport *import, const char *name, GError **error);

/* A new animation of the sprite, for the format to fill in; the import owns it. It is called
 * @name, made valid and distinct, or like the sprite if that is NULL or empty. References among an
 * import's animations go by these names. */
AnimAnimation *anim_import_add_animation (AnimImport *import, const char *name);

/* Asks whether to read the file in another way than Version 1 did, at the point where the two part.
 * The answer is no while the file is read a second time, for a project of that version. The frames
 * that it read must keep their numbers. If their drawings move, the format says how in the import's
 * moves, with an AnimFrameMove for each frame. */
gboolean anim_import_revise (AnimImport *import);

/* Tells the user of something that was guessed, or can't be represented. @code is static. */
void anim_import_note (AnimImport *import,
                       AnimSeverity severity,
                       const char *code,
                       const char *format,
                       ...) G_GNUC_PRINTF (4, 5);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimImport, anim_import_free)
