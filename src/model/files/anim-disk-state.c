#include "model/files/anim-disk-state.h"

#include "document/anim-sprite.h"
#include "document/anim-edit-check.h"
#include "model/files/anim-disk-changes.h"

struct _AnimDiskState
{
  GObject parent_instance;

  AnimProject *project;
  GPtrArray *files;
  char *real_path;
  AnimSnapshot *saved;    /* what the files hold, or NULL */
  AnimSnapshot *followed; /* the same after following changed art, or NULL */
  AnimSnapshot *latest;   /* the project when it last had all that was taken from the files */
  gboolean lost;
};

G_DEFINE_FINAL_TYPE (AnimDiskState, anim_disk_state, G_TYPE_OBJECT)

static guint changed_signal, overtaken_signal, conflict_signal, settled_signal;

static void
keep_snapshot (AnimSnapshot **slot, const AnimSnapshot *snapshot)
{
  g_autoptr (AnimSnapshot) old = *slot;

  *slot = snapshot != NULL ? anim_snapshot_ref (snapshot) : NULL;
}

/* No step of the history leads to a new snapshot, so with that one the project stays unsaved. */
static void
mark_project (AnimDiskState *self)
{
  g_autoptr (AnimSnapshot) snapshot =
      self->saved != NULL && !self->lost ? anim_snapshot_ref (self->saved) : anim_snapshot_new ();

  anim_project_mark_saved (self->project, snapshot, anim_project_get_path (self->project));
}

static gboolean
has_new_art (const AnimSnapshot *before, const AnimSnapshot *after)
{
  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, after, &change);)
    {
      const AnimSprite *then = anim_snapshot_get (before, &anim_sprite_kind, change.id);
      const AnimSprite *now = anim_snapshot_get (after, &anim_sprite_kind, change.id);

      if (then != NULL && now != NULL && then->source != now->source &&
          g_strcmp0 (then->file, now->file) == 0 && g_strcmp0 (then->layers, now->layers) == 0)
        return TRUE;
    }
  return FALSE;
}

/* A pull brings new art and a new project at once, and the art may be read first. */
static void
project_changed (AnimDiskState *self, const AnimSnapshot *before)
{
  if ((before == self->saved || before == self->followed) &&
      anim_snapshot_shares_ids (before, anim_project_get_snapshot (self->project)) &&
      has_new_art (before, anim_project_get_snapshot (self->project)) &&
      anim_project_get_redo_label (self->project) == NULL)
    anim_disk_state_excuse_step (self);

  if (!anim_disk_state_is_undone (self))
    keep_snapshot (&self->latest, anim_project_get_snapshot (self->project));

  /* Some changes leave a project saved: what is derived, and an INI's preview. */
  if (self->saved != NULL && !anim_project_is_dirty (self->project))
    keep_snapshot (&self->saved, anim_project_get_snapshot (self->project));
}

AnimDiskState *
anim_disk_state_new (AnimProject *project)
{
  AnimDiskState *self = g_object_new (ANIM_TYPE_DISK_STATE, NULL);

  self->project = g_object_ref (project);
  g_signal_connect_object (self->project, "changed", G_CALLBACK (project_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GPtrArray *
anim_disk_state_get_files (AnimDiskState *self)
{
  return self->files;
}

gboolean
anim_disk_state_is_at (AnimDiskState *self, const char *real_path)
{
  return self->files->len > 0 && g_strcmp0 (self->real_path, real_path) == 0;
}

void
anim_disk_state_set (AnimDiskState *self,
                     GPtrArray *files,
                     const char *real_path,
                     const AnimSnapshot *snapshot)
{
  g_autoptr (GPtrArray) old_files = self->files;

  self->files = g_ptr_array_ref (files);
  self->lost = FALSE;
  if (real_path != NULL)
    {
      g_free (self->real_path);
      self->real_path = g_strdup (real_path);
    }
  keep_snapshot (&self->saved, snapshot);
  keep_snapshot (&self->followed, NULL);
  keep_snapshot (&self->latest, anim_project_get_snapshot (self->project));
  mark_project (self);
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, settled_signal, 0);
}

void
anim_disk_state_overrule (AnimDiskState *self, const GPtrArray *theirs)
{
  g_autoptr (GPtrArray) files = anim_disk_update (self->files, theirs);

  anim_disk_state_set (self, files, NULL, NULL);
}

void
anim_disk_state_set_lost (AnimDiskState *self, gboolean lost)
{
  if (lost == self->lost)
    return;

  self->lost = lost;
  mark_project (self);
  if (!lost)
    g_signal_emit (self, settled_signal, 0);
}

gboolean
anim_disk_state_has_edits (AnimDiskState *self)
{
  const AnimSnapshot *current = anim_project_get_snapshot (self->project);

  return (self->saved == NULL || anim_snapshot_needs_saving (self->saved, current)) &&
         current != self->followed;
}

gboolean
anim_disk_state_is_undone (AnimDiskState *self)
{
  return self->latest != NULL &&
         !anim_snapshot_shares_ids (self->latest, anim_project_get_snapshot (self->project));
}

void
anim_disk_state_excuse_step (AnimDiskState *self)
{
  keep_snapshot (&self->followed, anim_project_get_snapshot (self->project));
}

void
anim_disk_state_report_conflict (AnimDiskState *self, const AnimConflict *conflict)
{
  anim_disk_state_set_lost (self, TRUE);
  g_signal_emit (self, conflict_signal, 0, conflict);
}

void
anim_disk_state_report_overtaken (AnimDiskState *self, const AnimConflict *save)
{
  g_signal_emit (self, overtaken_signal, 0, save);
}

static void
anim_disk_state_finalize (GObject *object)
{
  AnimDiskState *self = ANIM_DISK_STATE (object);

  g_clear_pointer (&self->saved, anim_snapshot_unref);
  g_clear_pointer (&self->followed, anim_snapshot_unref);
  g_clear_pointer (&self->latest, anim_snapshot_unref);
  g_ptr_array_unref (self->files);
  g_free (self->real_path);
  g_object_unref (self->project);

  G_OBJECT_CLASS (anim_disk_state_parent_class)->finalize (object);
}

static void
anim_disk_state_class_init (AnimDiskStateClass *klass)
{
  GType type = ANIM_TYPE_DISK_STATE;

  G_OBJECT_CLASS (klass)->finalize = anim_disk_state_finalize;

  changed_signal =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  overtaken_signal = g_signal_new ("overtaken", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
  conflict_signal = g_signal_new ("conflict", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  settled_signal =
      g_signal_new ("settled", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
anim_disk_state_init (AnimDiskState *self)
{
  self->files = anim_blobs_new ();
}
