/* Turning a snapshot into files in memory, so that the notes can be shown before anything is
 * written. It blocks, and may be done on any thread. */

#pragma once

#include "document/anim-animation.h"
#include "document/anim-diagnostic.h"
#include "document/anim-target.h"
#include "formats/anim-format.h"
#include "io/anim-writer.h"

/* One line of the report of what the files don't hold. */
typedef struct
{
  const char *code; /* stable, for scripts; a static string */
  char *text;
  gboolean minor;     /* something is rounded, renamed or worth knowing, but not left out */
  GPtrArray *records; /* those that it is about, borrowed from the snapshot; perhaps none */
} AnimLoss;

/* The name of the file at @index, from 0, in a numbered run such as an atlas's pages. */
typedef char *(*AnimNumberedName) (const char *stem, int index);

typedef struct
{
  AnimNumberedName name;
  char *stem;
  int count;
} AnimNumbered;

typedef struct
{
  const char *name, *file; /* the file is one of the export's, and its name is safe in a URL */
  GBytes *bytes;           /* the file's */
} AnimExportedSound;

struct AnimExport
{
  const AnimFormat *format;
  const AnimTarget *target; /* the options; never NULL */
  AnimSnapshot *snapshot;   /* under the standard rules, whatever the project's */
  char *name;               /* a safe stem for files, from the target's FileName or the project's */

  /* What to export, in the project's order. Every sprite here has its art, and every animation's
   * sprites, original, Next and character are here too. */
  GPtrArray *sprites, *animations, *characters, *skins;
  GPtrArray *chosen; /* the animations that were asked for, without those that they only lead to */
  gboolean partial;  /* an animation or some characters were asked for, and not the whole project */
  GPtrArray *worn;   /* the skins that a picture is drawn in */
  GArray *sounds;    /* of AnimExportedSound */

  const AnimJob *job; /* only while the format is writing */

  /* What the format yields. */
  GPtrArray *files;   /* of AnimBlob */
  GHashTable *shared; /* those of the files that are the same for every project */
  GArray *numbered;   /* of AnimNumbered */
  GPtrArray *atlases; /* of AnimAtlas, for the preview */
  GPtrArray *losses;  /* of AnimLoss */
  GPtrArray
      *notes; /* of AnimDiagnostic: the project's problems, and in the end one for each loss */

  /* Private. */
  AnimSnapshot *source, *unflattened;
  char *project_path;
  GHashTable *stems;
  GHashTable *origins; /* from each animation that flattening made, to the one that it came from */
};

/* Exports what @target says; it need not be one of the snapshot's. @path is the project's file, or
 * the art's if it has none. Fails if what is to be exported has errors. */
AnimExport *anim_export_new (const AnimTarget *target,
                             const AnimSnapshot *snapshot,
                             const char *path,
                             const AnimJob *job,
                             GError **error);

/* The same once the target's format and animation have been looked up. @only is 0 for all. */
AnimExport *anim_export_run_format (const AnimFormat *format,
                                    const AnimTarget *target,
                                    const AnimSnapshot *snapshot,
                                    const char *path,
                                    AnimId only,
                                    const AnimJob *job,
                                    GError **error);
void anim_export_free (AnimExport *export);

/* Whether a target's @field makes a difference to @format. */
gboolean anim_format_uses (const AnimFormat *format, const AnimField *field);

/* The rest is for formats. */

/* @name as one part of a path that is safe on any system, and that differs, in more than letter
 * case, from all that this export was given before. */
char *anim_export_pick_stem (AnimExport *export, const char *name);

/* Takes @bytes. The name is relative to the output folder, with "/" between its parts. */
void anim_export_add_file (AnimExport *export, GBytes *bytes, const char *name_format, ...)
    G_GNUC_PRINTF (3, 4);

/* Says that @count of the files are a numbered run, so that what an earlier export wrote past its
 * end is removed. */
void
anim_export_add_numbered (AnimExport *export, AnimNumberedName name, const char *stem, int count);

/* Reports something that these files lose or change, beyond what the format's `holds` says. @record
 * is the animation or sprite that it is about, or NULL. Leave its name out of the text: notes with
 * the same text become one, which ends with the names. Write a sentence with no full stop. One with
 * the @code of a general loss, such as "lost-intro", takes its place. */
void anim_export_note (AnimExport *export,
                       gconstpointer record,
                       const char *code,
                       const char *format,
                       ...) G_GNUC_PRINTF (4, 5);

/* Fails if pixels of so many @bytes are more than an export may hold. */
gboolean anim_export_check_bytes (guint64 bytes, GError **error);

/* Reports progress. Fails if the job has been cancelled. */
gboolean anim_export_step (const AnimExport *export, gint64 done, gint64 total, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimExport, anim_export_free)
