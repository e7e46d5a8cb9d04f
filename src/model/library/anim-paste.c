/* The pasting half of anim-clipboard.h. */

#include "model/library/anim-clipboard.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-carry.h"
#include "document/anim-transfer.h"
#include "document/characters/anim-skin.h"
#include "document/marks/anim-marks-edit.h"
#include "document/volume/anim-volume.h"
#include "formats/anim-open.h"
#include "formats/project/anim-project-file.h"
#include "formats/project/anim-project-import.h"
#include "model/anim-commands-private.h"
#include "model/anim-commands.h"
#include "model/anim-tweening.h"
#include "model/marks/anim-mark-commands.h"

typedef struct
{
  char *path;   /* of a project to import, or NULL */
  GBytes *text; /* or else what is pasted */
  AnimCopied what;
  guint generation;
  AnimSnapshot *source;
  GPtrArray *notes;
} Paste;

static void
free_paste (gpointer data)
{
  Paste *paste = data;

  g_free (paste->path);
  g_clear_pointer (&paste->text, g_bytes_unref);
  g_clear_pointer (&paste->source, anim_snapshot_unref);
  g_ptr_array_unref (paste->notes);
  g_free (paste);
}

static Paste *
new_paste (AnimSession *session)
{
  Paste *paste = g_new0 (Paste, 1);

  paste->generation = anim_project_get_generation (anim_session_get_project (session));
  paste->notes = anim_diagnostics_new ();
  return paste;
}

/* Selects those of the most telling kind. */
static void
select_copies (AnimSession *session, const GArray *copies)
{
  const AnimKind *const kinds[] = { &anim_character_kind, &anim_animation_kind, &anim_skin_kind,
                                    &anim_volume_kind, &anim_sprite_kind };
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (AnimId));

  for (gsize k = 0; ids->len == 0 && k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < copies->len; i++)
      if (anim_snapshot_get (anim_session_get_snapshot (session), kinds[k],
                             g_array_index (copies, AnimId, i)))
        g_array_append_val (ids, g_array_index (copies, AnimId, i));
  if (ids->len > 0)
    anim_session_select_many (session, (const AnimId *) ids->data, ids->len);
}

/* Each of these three takes what @holder has into the session's animation, @id. */

static void
paste_cels (AnimSession *session, AnimDraft *draft, AnimId id, const AnimAnimation *holder)
{
  int first, last, count;

  anim_session_get_cels (session, &count);
  if (count > 0 && !anim_commands_ensure_cels (session))
    return;

  anim_session_get_cel_range (session, &first, &last);
  count = anim_carry_cels (draft, id, last + 1, holder);
  if (anim_session_commit (session, draft, _ ("Paste Cels")))
    anim_session_select_cels (session, last + 1, count);
}

static void
paste_events (AnimSession *session, AnimDraft *draft, AnimId id, const AnimAnimation *holder)
{
  AnimAnimation *target = anim_draft_edit (draft, id);
  AnimDefinition definition = anim_animation_define (target, anim_draft_peek (draft));
  int cel = anim_mark_editor_get_cel (anim_session_get_mark_editor (session));

  for (guint i = 0; definition.n_cels > 0 && holder->events != NULL && i < holder->events->len; i++)
    {
      const AnimEvent *event = &g_array_index (holder->events, AnimEvent, i);

      anim_marks_add_event (target, anim_definition_entry (&definition, cel), event->name,
                            event->text);
    }
  anim_session_commit (session, draft, _ ("Paste Events"));
}

static void
paste_tweens (AnimSession *session, AnimDraft *draft, AnimId id, const AnimAnimation *holder)
{
  AnimAnimation *target = anim_draft_edit (draft, id);
  int index = MAX (anim_tweens_count (target->tweens), 1);
  g_autofree char *old = anim_record_get (&target->record, "Tweens");
  g_autofree char *new = anim_record_get (&holder->record, "Tweens");
  g_autofree char *text = g_strconcat (old, *old != '\0' ? "; " : "", new, NULL);
  g_autoptr (GError) error = NULL;

  if (!anim_record_set (&target->record, "Tweens", text, &error))
    anim_session_tell (session, error->message, NULL, NULL);
  else if (anim_session_commit (session, draft, _ ("Paste Tween")) && *new != '\0')
    anim_tweening_select (anim_session_get_tweening (session), index);
}

static const AnimAnimation *
find_holder (const AnimSnapshot *snapshot, const GArray *copies)
{
  const AnimAnimation *holder = NULL;

  for (guint i = 0; holder == NULL && i < copies->len; i++)
    holder = anim_snapshot_get (snapshot, &anim_animation_kind, g_array_index (copies, AnimId, i));
  return holder;
}

/* Returns FALSE if the copies must stay records: cels of other art can't join an animation. */
static gboolean
paste_parts (AnimSession *session, AnimDraft *draft, AnimCopied what, const GArray *copies)
{
  const AnimAnimation *target = anim_session_get_original (session);
  const AnimAnimation *holder = find_holder (anim_draft_peek (draft), copies);
  g_autoptr (AnimRecord) kept = NULL;

  if (what == ANIM_COPY_RECORDS || holder == NULL ||
      (what == ANIM_COPY_CELS && (target == NULL || target->sprite.id != holder->sprite.id)))
    return FALSE;
  if (target == NULL)
    {
      anim_session_tell (session, _ ("Select an animation to paste into"), NULL, NULL);
      return TRUE;
    }

  kept = anim_record_ref (&holder->record);
  anim_draft_remove (draft, kept->id);
  (what == ANIM_COPY_CELS     ? paste_cels
   : what == ANIM_COPY_EVENTS ? paste_events
                              : paste_tweens) (session, draft, target->record.id, holder);
  return TRUE;
}

static void
apply (gpointer session, gpointer data, const GError *failure)
{
  AnimProject *project = anim_session_get_project (session);
  const AnimCharacter *character = anim_session_get_character (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autoptr (GError) error = failure != NULL ? g_error_copy (failure) : NULL;
  g_autoptr (GArray) copies = NULL;
  g_autofree char *name = NULL, *text = NULL;
  Paste *paste = data;

  if (error == NULL && paste->generation != anim_project_get_generation (project))
    anim_fail (&error, ANIM_ERROR_INVALID, _ ("The project was replaced meanwhile"));
  if (error == NULL)
    copies = anim_project_import (
        draft, paste->source, character != NULL && paste->path == NULL ? character->record.id : 0,
        paste->notes, &error);
  if (copies == NULL)
    {
      anim_session_fail (
          session, paste->path != NULL ? _ ("Could Not Import the Project") : _ ("Could Not Paste"),
          error);
      return;
    }
  if (!paste_parts (session, draft, paste->what, copies))
    {
      if (!anim_session_commit (session, draft, paste->path != NULL ? _ ("Import") : _ ("Paste")))
        return;

      select_copies (session, copies);
      name = paste->path != NULL ? g_filename_display_basename (paste->path) : NULL;
      text = name != NULL ? g_strdup_printf (_ ("Imported “%s”"), name) : NULL;
      if (text != NULL || paste->what == ANIM_COPY_CELS)
        anim_session_tell_undoable (
            session,
            text != NULL ? text : _ ("The cels are of other art, so they became an animation"));
    }
  anim_problems_add_notes (anim_session_get_problems (session), paste->notes);
}

static gboolean
read_source (gpointer data, GCancellable *cancellable, GError **error)
{
  const AnimJob job = anim_jobs_get_current ();
  Paste *paste = data;

  if (paste->path != NULL)
    paste->text = anim_job_read (&job, paste->path, error);
  g_clear_pointer (&paste->source, anim_snapshot_unref);
  if (paste->text != NULL)
    paste->source = anim_open_text (
        paste->text, paste->path != NULL ? paste->path : ANIM_CLIPBOARD_PATH, &job, error);
  return paste->source != NULL;
}

static void
start (AnimSession *session, Paste *paste)
{
  static const AnimJobFuncs funcs = { read_source, apply, free_paste };

  anim_jobs_start (anim_session_get_jobs (session), _ ("Importing…"), &funcs, session, paste, NULL);
}

static gboolean
has_new_files (const AnimSnapshot *source, const AnimSnapshot *project)
{
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (source, NULL, record)) != NULL)
    if (record->kind == &anim_volume_kind ||
        (record->kind == &anim_sprite_kind && anim_transfer_find_same (project, record) == NULL))
      return TRUE;
  return FALSE;
}

void
anim_clipboard_paste (AnimSession *session, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  Paste *paste;

  if (anim_project_in_gesture (anim_session_get_project (session)))
    return;
  if (!anim_project_file_recognize (bytes))
    {
      if (!anim_mark_editor_paste (anim_session_get_mark_editor (session), text, NULL))
        anim_session_tell (session, _ ("The clipboard has nothing that can be pasted here"), NULL,
                           NULL);
      return;
    }

  paste = new_paste (session);
  paste->text = g_bytes_ref (bytes);
  for (AnimCopied what = ANIM_COPY_CELS; what <= ANIM_COPY_TWEEN; what++)
    paste->what = g_str_has_prefix (text, anim_clipboard_headings[what]) ? what : paste->what;
  paste->source = anim_project_file_parse (bytes, ANIM_CLIPBOARD_PATH, NULL, &error);
  if (paste->source != NULL && has_new_files (paste->source, anim_session_get_snapshot (session)))
    start (session, paste);
  else
    {
      apply (session, paste, error);
      free_paste (paste);
    }
}

void
anim_clipboard_import (AnimSession *session, const char *path)
{
  Paste *paste = new_paste (session);

  paste->path = g_canonicalize_filename (path, NULL);
  start (session, paste);
}
