#include "model/anim-project-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/anim-outline.h"
#include "document/anim-sprite.h"
#include "document/anim-edit-check.h"
#include "document/characters/anim-typed-frames.h"
#include "model/anim-item-private.h"
#include "model/anim-undo-run.h"
#include "model/art/anim-art-budget.h"
#include "model/art/anim-placeholder.h"

enum
{
  PROP_PATH = 1,
  PROP_TITLE,
  PROP_DIRTY,
  PROP_UNDO_LABEL,
  PROP_REDO_LABEL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal, reset_signal, gesture_ended_signal, refused_signal, committing_signal;

G_DEFINE_FINAL_TYPE_WITH_CODE (AnimProject,
                               anim_project,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      anim_project_list_model_init))

static void
notify_text (AnimProject *self, guint property, char **announced, const char *text)
{
  if (g_strcmp0 (*announced, text) == 0)
    return;

  g_free (*announced);
  *announced = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
notify_state (AnimProject *self)
{
  g_autofree char *title = anim_project_dup_title (self);

  notify_text (self, PROP_TITLE, &self->title, title);
  notify_text (self, PROP_UNDO_LABEL, &self->undo_label, anim_project_get_undo_label (self));
  notify_text (self, PROP_REDO_LABEL, &self->redo_label, anim_project_get_redo_label (self));
  if (self->dirty != anim_project_is_dirty (self))
    {
      self->dirty = !self->dirty;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DIRTY]);
    }
}

static void
forget_amendments (AnimProject *self)
{
  g_clear_pointer (&self->unamended, anim_snapshot_unref);
  g_clear_pointer (&self->amended, anim_snapshot_unref);
}

static void
show_afresh (AnimProject *self, const AnimSnapshot *snapshot)
{
  g_autoptr (AnimSnapshot) before = self->shown;

  self->shown = anim_snapshot_ref (snapshot);
  self->generation++;
  forget_amendments (self);
  anim_project_renew_items (self);
  notify_state (self);
  g_signal_emit (self, changed_signal, 0, before);
  g_signal_emit (self, reset_signal, 0);
}

static void
show (AnimProject *self, const AnimSnapshot *snapshot)
{
  g_autoptr (AnimSnapshot) before = NULL;

  if (!anim_snapshot_shares_ids (self->shown, snapshot))
    {
      show_afresh (self, snapshot);
      return;
    }

  before = self->shown;
  self->shown = anim_snapshot_ref (snapshot);
  if (before != snapshot)
    anim_project_announce_edit (self, before);
  notify_state (self);
}

static void
add_step (AnimProject *self, const AnimSnapshot *snapshot, const char *label, const char *merge_key)
{
  gboolean leaves_art =
      anim_art_is_left_behind (anim_history_get_current (self->history), snapshot);

  anim_history_push (self->history, snapshot, label, merge_key);
  if (leaves_art)
    anim_history_unload_old_art (self->history, self->saved);
}

static void
set_saved (AnimProject *self, const AnimSnapshot *snapshot, const char *path)
{
  g_autoptr (AnimSnapshot) old_snapshot = self->saved;
  g_autofree char *old_path = self->path;

  self->saved = anim_snapshot_ref (snapshot);
  self->path = g_strdup (path);
  if (g_strcmp0 (old_path, self->path) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PATH]);
}

AnimProject *
anim_project_new (void)
{
  return g_object_new (ANIM_TYPE_PROJECT, NULL);
}

void
anim_project_reset (AnimProject *self, const AnimSnapshot *snapshot, const char *path)
{
  self->highest_id = 0;
  self->in_gesture = FALSE;
  anim_history_free (self->history);
  self->history = anim_history_new (snapshot);

  g_object_freeze_notify (G_OBJECT (self));
  set_saved (self, snapshot, path);
  show_afresh (self, snapshot);
  g_object_thaw_notify (G_OBJECT (self));
}

guint
anim_project_get_generation (AnimProject *self)
{
  return self->generation;
}

const AnimSnapshot *
anim_project_get_snapshot (AnimProject *self)
{
  return self->shown;
}

const char *
anim_project_get_path (AnimProject *self)
{
  return self->path;
}

char *
anim_project_dup_title (AnimProject *self)
{
  const AnimRecord *sprite;
  char *title;

  if (self->path == NULL)
    {
      sprite = anim_snapshot_next (self->shown, &anim_sprite_kind, NULL);
      return g_strdup (sprite != NULL ? sprite->name : _ ("Untitled"));
    }

  title = g_filename_display_basename (self->path);
  if (g_str_has_suffix (title, ".animproj"))
    *strrchr (title, '.') = '\0';
  return title;
}

gboolean
anim_project_is_dirty (AnimProject *self)
{
  return anim_snapshot_needs_saving (self->saved, self->shown);
}

void
anim_project_mark_saved (AnimProject *self, const AnimSnapshot *snapshot, const char *path)
{
  set_saved (self, snapshot == self->unamended ? self->amended : snapshot, path);
  anim_history_seal (self->history);
  notify_state (self);
}

AnimDraft *
anim_project_edit (AnimProject *self)
{
  return anim_draft_new (anim_history_get_current (self->history));
}

/* Lets others add to the edit first. */
static AnimSnapshot *
finish (AnimProject *self, AnimDraft *draft, const AnimField *stated)
{
  g_signal_emit (self, committing_signal, 0, draft, anim_history_get_current (self->history),
                 stated);
  return anim_draft_finish (draft);
}

static gboolean
commit (AnimProject *self,
        AnimDraft *draft,
        const AnimField *stated,
        const char *label,
        const char *merge_key,
        GError **error)
{
  const AnimSnapshot *current = anim_history_get_current (self->history);
  g_autoptr (AnimSnapshot) edited = finish (self, draft, stated);
  g_autoptr (AnimSnapshot) snapshot = anim_placeholders_follow (current, edited);
  g_autoptr (GError) refusal = NULL;
  gboolean allowed = anim_check_edit (current, snapshot, error != NULL ? error : &refusal);

  if (refusal != NULL)
    g_signal_emit (self, refused_signal, 0, refusal->message);
  if (!allowed || anim_snapshot_equal (current, snapshot))
    {
      show (self, current);
      self->outcome = allowed ? ANIM_EDIT_UNCHANGED : ANIM_EDIT_REFUSED;
      return allowed;
    }

  if (self->in_gesture)
    {
      g_free (self->gesture_label);
      self->gesture_label = g_strdup (label);
    }
  else
    add_step (self, snapshot, label, merge_key);
  show (self, snapshot);
  self->outcome = ANIM_EDIT_MADE;
  return TRUE;
}

gboolean
anim_project_commit (AnimProject *self, AnimDraft *draft, const char *label, const char *merge_key)
{
  return commit (self, draft, NULL, label, merge_key, NULL);
}

void
anim_project_commit_version (AnimProject *self, const AnimSnapshot *snapshot, const char *label)
{
  add_step (self, snapshot, label, NULL);
  show (self, snapshot);
  self->outcome = ANIM_EDIT_MADE;
}

AnimEditOutcome
anim_project_get_outcome (AnimProject *self)
{
  return self->outcome;
}

AnimDraft *
anim_project_begin_amendment (AnimProject *self)
{
  AnimDraft *draft = anim_draft_new (self->shown);

  /* Steps that can be redone have given out ids that this one hasn't yet. */
  for (AnimId id = 0; anim_project_get_redo_label (self) != NULL && id < self->highest_id;)
    {
      id = anim_draft_add (draft, anim_record_new (&anim_sprite_kind, ""));
      anim_draft_remove (draft, id);
    }
  return draft;
}

void
anim_project_amend (AnimProject *self, const AnimSnapshot *snapshot)
{
  g_assert (!self->in_gesture);

  if (self->amended != self->shown)
    {
      forget_amendments (self);
      self->unamended = anim_snapshot_ref (self->shown);
    }
  g_clear_pointer (&self->amended, anim_snapshot_unref);
  self->amended = anim_snapshot_ref (snapshot);

  if (self->saved == self->shown)
    {
      anim_snapshot_unref (self->saved);
      self->saved = anim_snapshot_ref (snapshot);
    }
  anim_history_amend (self->history, snapshot);
  anim_history_unload_old_art (self->history, self->saved);
  show (self, snapshot);
}

gboolean
anim_project_set_field (AnimProject *self,
                        AnimId id,
                        const AnimField *field,
                        const char *member,
                        const char *text,
                        GError **error)
{
  g_autoptr (AnimDraft) draft = anim_project_edit (self);
  g_autofree char *key = g_strdup_printf ("%u %s %s", id, field->key, member ? member : "");
  /* Translators: an undo step, such as “Change Loop Count”. */
  g_autofree char *label = g_strdup_printf (_ ("Change %s"), _ (field->label));

  if (!anim_record_set_field (anim_draft_edit (draft, id), field, member, text, error))
    return FALSE;
  if (field == ANIM_ANIMATION_FIELD (FRAMES))
    anim_typed_frames_follow (draft, anim_history_get_current (self->history), id);
  return commit (self, draft, member == NULL ? field : NULL, label, key, error);
}

gboolean
anim_project_rename (AnimProject *self, AnimId id, const char *name, GError **error)
{
  g_autoptr (AnimDraft) draft = anim_project_edit (self);

  return anim_draft_rename (draft, id, name, error) &&
         commit (self, draft, NULL, _ ("Rename"), NULL, error);
}

void
anim_project_end_run (AnimProject *self)
{
  anim_history_seal (self->history);
}

void
anim_project_begin_gesture (AnimProject *self)
{
  self->in_gesture = TRUE;
}

void
anim_project_end_gesture (AnimProject *self, gboolean keep)
{
  self->in_gesture = FALSE;
  if (keep && self->shown != anim_history_get_current (self->history))
    add_step (self, self->shown, self->gesture_label, NULL);
  show (self, anim_history_get_current (self->history));
  g_signal_emit (self, gesture_ended_signal, 0);
}

gboolean
anim_project_in_gesture (AnimProject *self)
{
  return self->in_gesture;
}

guint
anim_project_count_steps (AnimProject *self)
{
  return anim_history_count_steps (self->history);
}

const char *
anim_project_get_undo_label (AnimProject *self)
{
  return anim_history_get_undo_label (self->history);
}

const char *
anim_project_get_redo_label (AnimProject *self)
{
  return anim_history_get_redo_label (self->history);
}

/* A record that came back is what the step was about; any that changed with it only name it. */
static AnimId
travel (AnimProject *self, void (*move) (AnimHistory *))
{
  AnimId found[2] = { 0 };

  if (self->in_gesture)
    return 0;

  move (self->history);
  if (anim_snapshot_shares_ids (self->shown, anim_history_get_current (self->history)))
    for (AnimChange change = { 0 }; anim_snapshot_next_change (
             self->shown, anim_history_get_current (self->history), &change);)
      if (change.after != NULL && found[change.before != NULL] == 0)
        found[change.before != NULL] = change.id;
  show (self, anim_history_get_current (self->history));
  return found[0] != 0 ? found[0] : found[1];
}

AnimId
anim_project_undo (AnimProject *self)
{
  return travel (self, anim_history_undo);
}

AnimId
anim_project_redo (AnimProject *self)
{
  return travel (self, anim_history_redo);
}

static void
anim_project_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AnimProject *self = ANIM_PROJECT (object);

  switch (id)
    {
    case PROP_PATH:
      g_value_set_string (value, self->path);
      break;
    case PROP_TITLE:
      g_value_take_string (value, anim_project_dup_title (self));
      break;
    case PROP_DIRTY:
      g_value_set_boolean (value, anim_project_is_dirty (self));
      break;
    case PROP_UNDO_LABEL:
      g_value_set_string (value, anim_project_get_undo_label (self));
      break;
    case PROP_REDO_LABEL:
      g_value_set_string (value, anim_project_get_redo_label (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
anim_project_finalize (GObject *object)
{
  AnimProject *self = ANIM_PROJECT (object);

  g_hash_table_unref (self->items);
  g_array_unref (self->outline);
  forget_amendments (self);
  anim_history_free (self->history);
  anim_snapshot_unref (self->shown);
  anim_snapshot_unref (self->saved);
  g_free (self->path);
  g_free (self->gesture_label);
  g_free (self->title);
  g_free (self->undo_label);
  g_free (self->redo_label);

  G_OBJECT_CLASS (anim_project_parent_class)->finalize (object);
}

static void
anim_project_class_init (AnimProjectClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = anim_project_get_property;
  object_class->finalize = anim_project_finalize;

  properties[PROP_PATH] = g_param_spec_string ("path", NULL, NULL, NULL, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_DIRTY] = g_param_spec_boolean ("dirty", NULL, NULL, FALSE, flags);
  properties[PROP_UNDO_LABEL] = g_param_spec_string ("undo-label", NULL, NULL, NULL, flags);
  properties[PROP_REDO_LABEL] = g_param_spec_string ("redo-label", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", ANIM_TYPE_PROJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gesture_ended_signal = g_signal_new ("gesture-ended", ANIM_TYPE_PROJECT, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", ANIM_TYPE_PROJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  committing_signal =
      g_signal_new ("committing", ANIM_TYPE_PROJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER);
  reset_signal = g_signal_new ("reset", ANIM_TYPE_PROJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
anim_project_init (AnimProject *self)
{
  self->shown = anim_snapshot_new ();
  self->saved = anim_snapshot_ref (self->shown);
  self->history = anim_history_new (self->shown);
  self->outline = anim_outline_list (self->shown);
  self->items = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) anim_item_forget_project);
  self->title = anim_project_dup_title (self);
}
