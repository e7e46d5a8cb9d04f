#include "model/volume/anim-fills.h"

#include <glib/gi18n.h>

#include "formats/volume/anim-volume-jobs.h"

#define MAX_UNASKED_CELLS (G_GINT64_CONSTANT (128) * 128 * 128)

/* What is known of one volume. */
typedef struct
{
  AnimRecord *volume; /* these two are all that its fill depends on */
  AnimArt *art;
  guint serial; /* another whenever they change */
  char *summary;
  GError *error;
} Entry;

typedef struct
{
  AnimSnapshot *snapshot;
  AnimId id;
  guint serial;
  AnimVoxelScene *scene;
} Work;

struct _AnimFills
{
  GObject parent_instance;

  AnimSession *session; /* the owner */
  GHashTable *entries;  /* by id */
  guint last_serial;

  AnimVoxelScene *scene;
  AnimId scene_id;
  guint scene_serial;

  const Work *running;
  GCancellable *cancellable;
  gboolean superseded; /* it was not the user who cancelled it */
};

G_DEFINE_FINAL_TYPE (AnimFills, anim_fills, G_TYPE_OBJECT)

static guint changed_signal;

static void schedule (AnimFills *self);

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  anim_record_unref (entry->volume);
  g_clear_pointer (&entry->art, anim_art_unref);
  g_clear_error (&entry->error);
  g_free (entry->summary);
  g_free (entry);
}

static gboolean
have_same_fill (const AnimRecord *a, const AnimRecord *b)
{
  for (int i = 0; a != b && i < ANIM_VOLUME_N_FIELDS; i++)
    if (!anim_record_field_equal (a, b, &anim_volume_fields[i]))
      return FALSE;
  return anim_volume_kind.equal (a, b);
}

/* The entry for a volume as it is now, or NULL if there is no such volume. */
static Entry *
look_up (AnimFills *self, AnimId id)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  const AnimVolume *volume = anim_snapshot_get (snapshot, &anim_volume_kind, id);
  Entry *entry = g_hash_table_lookup (self->entries, GUINT_TO_POINTER (id));
  const AnimSprite *sprite;
  AnimArt *art;

  if (volume == NULL)
    {
      g_hash_table_remove (self->entries, GUINT_TO_POINTER (id));
      return NULL;
    }

  sprite = anim_snapshot_get (snapshot, &anim_sprite_kind, volume->wall_sprite.id);
  art = sprite != NULL ? sprite->art : NULL;
  if (entry != NULL && entry->art == art && have_same_fill (entry->volume, &volume->record))
    {
      g_autoptr (AnimRecord) earlier = entry->volume;

      entry->volume = anim_record_ref (&volume->record);
      return entry;
    }

  entry = g_new0 (Entry, 1);
  entry->volume = anim_record_ref (&volume->record);
  entry->art = art != NULL ? anim_art_ref (art) : NULL;
  entry->serial = ++self->last_serial;
  anim_volume_can_fill (volume, snapshot, &entry->error);
  g_hash_table_insert (self->entries, GUINT_TO_POINTER (id), entry);
  return entry;
}

static AnimId
get_selected_id (AnimFills *self)
{
  const AnimRecord *record = anim_session_get_selected (self->session, &anim_volume_kind);

  return record != NULL ? record->id : 0;
}

static char *
summarize (const AnimFill *fill)
{
  if (fill->count == 0)
    return g_strdup (_ ("No seeds"));
  return g_strdup_printf (
      fill->truncated ? ngettext ("%'d cell · depth %d · truncated",
                                  "%'d cells · depth %d · truncated", fill->count)
                      : ngettext ("%'d cell · depth %d", "%'d cells · depth %d", fill->count),
      fill->count, fill->last_depth);
}

static gboolean
fill_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  AnimJob job = { cancellable };
  AnimWatcher watcher = anim_job_get_watcher (&job);
  AnimFill *fill = anim_volume_fill (anim_snapshot_get (work->snapshot, NULL, work->id),
                                     work->snapshot, watcher, error);

  work->scene = fill != NULL ? anim_voxel_scene_new (fill, watcher, error) : NULL;
  return work->scene != NULL;
}

static void
keep_result (AnimFills *self, Entry *entry, Work *work)
{
  g_free (entry->summary);
  entry->summary = summarize (work->scene->fill);
  if (work->id != get_selected_id (self))
    return;

  g_clear_pointer (&self->scene, anim_voxel_scene_unref);
  self->scene = g_steal_pointer (&work->scene);
  self->scene_id = work->id;
  self->scene_serial = work->serial;
}

static void
fill_done (gpointer owner, gpointer data, const GError *error)
{
  AnimFills *self = owner;
  Work *work = data;
  Entry *entry = look_up (self, work->id);

  self->running = NULL;
  if (entry != NULL && entry->serial == work->serial)
    {
      if (error == NULL)
        keep_result (self, entry, work);
      else if (!self->superseded)
        entry->error = g_error_copy (error);
    }
  schedule (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
free_work (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->scene, anim_voxel_scene_unref);
  anim_snapshot_unref (work->snapshot);
  g_free (work);
}

static void
start (AnimFills *self, const Entry *entry, const char *label)
{
  static const AnimJobFuncs funcs = { fill_in_thread, fill_done, free_work };
  Work *work = g_new0 (Work, 1);

  work->snapshot = anim_snapshot_ref (anim_session_get_snapshot (self->session));
  work->id = entry->volume->id;
  work->serial = entry->serial;
  self->running = work;
  self->superseded = FALSE;
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  anim_jobs_start (anim_session_get_jobs (self->session), label, &funcs, self, work,
                   self->cancellable);
}

static gboolean
wants_summary (gpointer id, gpointer value, gpointer data)
{
  const Entry *entry = value;

  return entry != NULL && entry->summary == NULL && entry->error == NULL &&
         anim_span_count (anim_volume_get_span ((const AnimVolume *) entry->volume)) <=
             MAX_UNASKED_CELLS;
}

static void
start_a_summary (AnimFills *self)
{
  const Entry *entry;

  /* Looking an entry up again may replace it, or remove it. */
  while ((entry = g_hash_table_find (self->entries, wants_summary, NULL)) != NULL)
    {
      entry = look_up (self, entry->volume->id);
      if (wants_summary (NULL, (gpointer) entry, NULL))
        {
          start (self, entry, NULL);
          return;
        }
    }
}

/* Starts the fill that is most wanted, or stops the one that is in its way. */
static void
schedule (AnimFills *self)
{
  const Entry *selected = look_up (self, get_selected_id (self));
  gboolean wanted =
      selected != NULL && selected->error == NULL && selected->serial != self->scene_serial;

  if (anim_project_in_gesture (anim_session_get_project (self->session)))
    return;

  if (self->running != NULL)
    {
      const Entry *entry = look_up (self, self->running->id);

      if (entry == NULL || entry->serial != self->running->serial || (wanted && entry != selected))
        {
          self->superseded = TRUE;
          g_cancellable_cancel (self->cancellable);
        }
    }
  else if (wanted)
    start (self, selected, _ ("Filling…"));
  else
    start_a_summary (self);
}

static void
drop_scene (AnimFills *self)
{
  g_clear_pointer (&self->scene, anim_voxel_scene_unref);
  self->scene_id = 0;
  self->scene_serial = 0;
}

static void
session_changed (AnimFills *self)
{
  if (self->scene_id != get_selected_id (self))
    drop_scene (self);
  schedule (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
project_reset (AnimFills *self)
{
  drop_scene (self);
  g_hash_table_remove_all (self->entries);
  session_changed (self);
}

AnimFills *
anim_fills_new (AnimSession *session)
{
  AnimFills *self = g_object_new (ANIM_TYPE_FILLS, NULL);
  AnimProject *project = anim_session_get_project (session);

  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (project, "gesture-ended", G_CALLBACK (schedule), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (project, "reset", G_CALLBACK (project_reset), self, G_CONNECT_SWAPPED);
  schedule (self);
  return self;
}

const GError *
anim_fills_get_error (AnimFills *self)
{
  const Entry *entry = look_up (self, get_selected_id (self));

  return entry != NULL ? entry->error : NULL;
}

const AnimVoxelScene *
anim_fills_get_scene (AnimFills *self)
{
  return self->scene_id == get_selected_id (self) && anim_fills_get_error (self) == NULL
             ? self->scene
             : NULL;
}

gboolean
anim_fills_is_current (AnimFills *self)
{
  const Entry *entry = look_up (self, get_selected_id (self));

  return entry != NULL && entry->serial == self->scene_serial;
}

void
anim_fills_retry (AnimFills *self)
{
  g_hash_table_remove (self->entries, GUINT_TO_POINTER (get_selected_id (self)));
  session_changed (self);
}

char *
anim_fills_describe (AnimFills *self, AnimId id)
{
  const Entry *entry = look_up (self, id);
  AnimVoxel size;

  if (entry == NULL || entry->summary != NULL)
    return g_strdup (entry != NULL ? entry->summary : "");

  size = anim_span_get_size (anim_volume_get_span ((const AnimVolume *) entry->volume));
  schedule (self);
  return g_strdup_printf ("%d×%d×%d", size.x, size.y, size.z);
}

static void
anim_fills_finalize (GObject *object)
{
  AnimFills *self = ANIM_FILLS (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_hash_table_unref (self->entries);
  drop_scene (self);

  G_OBJECT_CLASS (anim_fills_parent_class)->finalize (object);
}

static void
anim_fills_class_init (AnimFillsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_fills_finalize;

  changed_signal = g_signal_new ("changed", ANIM_TYPE_FILLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
anim_fills_init (AnimFills *self)
{
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, free_entry);
}
