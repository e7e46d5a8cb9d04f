#include "model/sounds/anim-sound-commands.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/marks/anim-marks-edit.h"
#include "formats/anim-sound-file.h"
#include "io/anim-path.h"

typedef struct
{
  GStrv paths;
  char *name; /* of the sound to set; or NULL to add events to the animation's entry */
  AnimId animation;
  int entry, cel;
  guint generation;
} Adding;

static void
free_adding (gpointer data)
{
  Adding *adding = data;

  g_strfreev (adding->paths);
  g_free (adding->name);
  g_free (adding);
}

static gboolean
read_files (gpointer data, GCancellable *cancellable, GError **error)
{
  const AnimJob job = anim_jobs_get_current ();

  for (char **path = ((Adding *) data)->paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) bytes = anim_sound_file_read (*path, NULL, &job, error);

      if (bytes == NULL)
        return FALSE;
    }
  return TRUE;
}

/* A file that is a sound already stays one sound. */
static char *
pick_name (const AnimDraft *draft, const char *path)
{
  g_autofree char *stem = g_strstrip (anim_path_get_stem (path));
  const AnimSound *sound = NULL;

  while ((sound = anim_snapshot_next (anim_draft_peek (draft), &anim_sound_kind, sound)) != NULL)
    if (g_str_equal (sound->file, path))
      return g_strdup (sound->record.name);
  return anim_draft_pick_name (draft, &anim_sound_kind, *stem != '\0' ? stem : "sound");
}

static void
add_with_event (AnimDraft *draft, const Adding *adding, const char *path)
{
  g_autofree char *name = pick_name (draft, path);
  AnimAnimation *animation = anim_draft_edit (draft, adding->animation);
  int count;
  const AnimEvent *events = anim_events_get (animation->events, adding->entry, &count);

  anim_sound_set (draft, name, path);
  for (int i = 0; i < count; i++)
    if (g_str_equal (events[i].name, name))
      return;
  anim_marks_add_event (animation, adding->entry, name, NULL);
}

static void
apply (gpointer session, gpointer data, const GError *failure)
{
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autoptr (GError) error = failure != NULL ? g_error_copy (failure) : NULL;
  const Adding *adding = data;

  if (error == NULL && (adding->generation != anim_project_get_generation (project) ||
                        (adding->name == NULL &&
                         !anim_snapshot_get (anim_draft_peek (draft), NULL, adding->animation))))
    anim_fail (&error, ANIM_ERROR_INVALID, _ ("The project was replaced meanwhile"));

  if (error != NULL)
    anim_session_fail (session, _ ("Could Not Add the Sound"), error);
  else if (adding->name != NULL)
    {
      anim_sound_set (draft, adding->name, adding->paths[0]);
      anim_project_commit (project, draft, _ ("Choose Sound"), NULL);
    }
  else
    {
      g_autofree char *text =
          g_strdup_printf (ngettext ("Sound added to cel %d", "Sounds added to cel %d",
                                     g_strv_length (adding->paths)),
                           adding->cel + anim_session_get_first_number (session));

      for (char **path = adding->paths; *path != NULL; path++)
        add_with_event (draft, adding, *path);
      anim_project_commit (project, draft, _ ("Add Sound"), NULL);
      anim_session_tell_undoable (session, text);
    }
}

static void
start (AnimSession *self, Adding adding, const char *const *paths)
{
  static const AnimJobFuncs funcs = { read_files, apply, free_adding };

  adding.paths = g_strdupv ((GStrv) paths);
  adding.generation = anim_project_get_generation (anim_session_get_project (self));
  anim_jobs_start (anim_session_get_jobs (self), _ ("Importing…"), &funcs, self,
                   g_memdup2 (&adding, sizeof adding), NULL);
}

void
anim_session_add_sounds (AnimSession *self, int cel, const char *const *paths)
{
  const AnimAnimation *animation = anim_session_get_animation (self);
  AnimDefinition definition = { 0 };

  if (animation != NULL)
    definition = anim_animation_define (animation, anim_session_get_snapshot (self));
  if (cel < 0 || cel >= definition.n_cels)
    anim_session_tell (self, _ ("Drop a sound on a cel of the selected animation"), NULL, NULL);
  else
    start (self,
           (Adding){ .animation = anim_session_get_original (self)->record.id,
                     .entry = anim_definition_entry (&definition, cel),
                     .cel = cel },
           paths);
}

void
anim_session_set_sound (AnimSession *self, const char *name, const char *path)
{
  start (self, (Adding){ .name = g_strdup (name) }, (const char *const[]){ path, NULL });
}

void
anim_session_remove_sound (AnimSession *self, const char *name)
{
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (self));
  g_autofree char *text = g_strdup_printf (_ ("Sound removed from every “%s” event"), name);
  const AnimSound *sound = anim_sound_find (anim_draft_peek (draft), name);

  if (sound == NULL)
    return;

  anim_draft_remove (draft, sound->record.id);
  anim_project_commit (anim_session_get_project (self), draft, _ ("Remove Sound"), NULL);
  anim_session_tell_undoable (self, text);
}
