#include "model/marks/anim-mark-editor.h"

#define FLASH_SECONDS 0.7

struct _AnimMarkEditor
{
  GObject parent_instance;

  AnimSession *session; /* which owns this */
  AnimMarkView view;
  int tool; /* an index into tools[] */
  gboolean tool_used;

  /* The selection is a name, so that it comes back with undo and carries to other animations. */
  AnimMarkKind kind;
  char *name; /* NULL when nothing is selected */

  AnimId animation;
  int cel;
  gboolean held, pivot_by_cel;
};

G_DEFINE_FINAL_TYPE (AnimMarkEditor, anim_mark_editor, G_TYPE_OBJECT)

enum
{
  PROP_TOOL = 1,
  PROP_VISIBLE,
  PROP_SHOW_CELLS,
  PROP_CELL_SIZE,
  PROP_HALF_OPEN,
  PROP_SHOW_OVERLAPS,
  N_PROPS,
};

/* After the first, in the order of AnimMarkKind. */
static const char *const tools[] = { "select", "box", "point", "pivot" };

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

AnimSession *
anim_mark_editor_get_session (AnimMarkEditor *self)
{
  return self->session;
}

const AnimMarkView *
anim_mark_editor_get_view (AnimMarkEditor *self)
{
  return &self->view;
}

gboolean
anim_mark_editor_get_tool (AnimMarkEditor *self, AnimMarkKind *kind)
{
  *kind = MAX (self->tool - 1, 0);
  return self->tool > 0;
}

gboolean
anim_mark_editor_get_tool_used (AnimMarkEditor *self)
{
  return self->tool_used;
}

void
anim_mark_editor_set_tool_used (AnimMarkEditor *self)
{
  self->tool_used = TRUE;
}

const AnimCompiled *
anim_mark_editor_get_compiled (AnimMarkEditor *self)
{
  const AnimPlaythrough *playthrough =
      anim_playback_get_playthrough (anim_session_get_playback (self->session));

  return playthrough != NULL ? playthrough->first : NULL;
}

int
anim_mark_editor_get_cel (AnimMarkEditor *self)
{
  return self->cel;
}

/* Returns whether the cel is now another. */
static gboolean
follow_playhead (AnimMarkEditor *self)
{
  AnimPlayback *playback = anim_session_get_playback (self->session);
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (self);
  int before = self->cel;
  AnimSample sample;

  if (compiled == NULL)
    return FALSE;

  sample = anim_playback_get_sample (playback);
  if (self->animation != compiled->animation->record.id)
    self->pivot_by_cel = FALSE;
  if (anim_compiled_of (sample.definition) == compiled &&
      (!self->held || !anim_playback_get_playing (playback)))
    self->cel = sample.cel;
  self->cel = MIN (self->cel, MAX (compiled->info.definition.n_cels - 1, 0));
  self->animation = compiled->animation->record.id;
  return self->cel != before;
}

static void
announce (AnimMarkEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
playhead_moved (AnimMarkEditor *self)
{
  if (follow_playhead (self))
    announce (self);
}

void
anim_mark_editor_hold_cel (AnimMarkEditor *self, gboolean hold)
{
  self->held = hold;
}

AnimTime
anim_mark_editor_get_flash_time (AnimMarkEditor *self)
{
  AnimPlayback *playback = anim_session_get_playback (self->session);
  double speed;

  g_object_get (playback, "speed", &speed, NULL);
  return anim_playback_get_playing (playback) ? (AnimTime) (FLASH_SECONDS * speed * ANIM_SECOND)
                                              : 0;
}

void
anim_mark_editor_reveal (AnimMarkEditor *self)
{
  if (anim_mark_editor_get_selected (self, NULL) >= 0 && !anim_mark_editor_get_character (self))
    anim_session_reveal (self->session, self->animation, anim_marks_get_field (self->kind));
}

void
anim_mark_editor_select (AnimMarkEditor *self, AnimMarkKind kind, const char *name)
{
  char *copy = g_strdup (kind != ANIM_MARK_PIVOT ? name : "");

  g_free (self->name);
  self->name = copy;
  self->kind = kind;
  announce (self);
}

void
anim_mark_editor_unselect (AnimMarkEditor *self)
{
  g_clear_pointer (&self->name, g_free);
  announce (self);
}

void
anim_mark_editor_select_next (AnimMarkEditor *self, int direction)
{
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (self);
  int index = anim_mark_editor_get_selected (self, NULL), count = 1;
  AnimTrackInfo info;

  if (compiled == NULL)
    return;

  while (anim_marks_get_nth (compiled->original, count, &info))
    count++;
  index = index < 0 && direction < 0 ? count - 1 : (index + direction + count) % count;
  anim_marks_get_nth (compiled->original, index, &info);
  anim_mark_editor_select (self, info.kind, info.name);
}

int
anim_mark_editor_get_selected (AnimMarkEditor *self, AnimTrackInfo *info)
{
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (self);
  AnimTrackInfo found;

  for (int i = 0; compiled && self->name && anim_marks_get_nth (compiled->original, i, &found); i++)
    if (found.kind == self->kind &&
        (found.kind == ANIM_MARK_PIVOT || g_str_equal (found.name, self->name)))
      {
        if (info != NULL)
          *info = found;
        return i;
      }
  return -1;
}

AnimMarkPlace
anim_mark_editor_locate (AnimMarkEditor *self, AnimMarkKind kind, const char *name)
{
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (self);

  return (AnimMarkPlace){ compiled->original->record.id,
                          compiled->facing != NULL ? compiled->facing->bearing : (AnimBearing){ 0 },
                          kind, name };
}

const AnimCharacter *
anim_mark_editor_get_character (AnimMarkEditor *self)
{
  const AnimCharacter *character = anim_session_get_selected (self->session, &anim_character_kind);
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (self);

  return character != NULL && compiled != NULL &&
                 compiled->original->record.character == character->record.id
             ? character
             : NULL;
}

gboolean
anim_mark_editor_edits_character (AnimMarkEditor *self, AnimMarkKind kind, const char *name)
{
  AnimMarkPlace place;

  if (kind == ANIM_MARK_POINT || anim_mark_editor_get_character (self) == NULL)
    return FALSE;

  place = anim_mark_editor_locate (self, kind, name);
  return anim_marks_find (anim_mark_editor_get_compiled (self)->original, kind, name) == NULL ||
         anim_mark_place_get_holder (&place, anim_session_get_snapshot (self->session)) ==
             ANIM_HOLDER_CHARACTER;
}

gboolean
anim_mark_editor_can_share (AnimMarkEditor *self, AnimMarkHolder with)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  AnimMarkPlace place;

  if (anim_mark_editor_get_selected (self, NULL) < 0)
    return FALSE;

  place = anim_mark_editor_locate (self, self->kind, self->name);
  if (with == ANIM_HOLDER_ANIMATION)
    return anim_mark_place_varies (&place, snapshot);
  return self->kind != ANIM_MARK_POINT && anim_mark_editor_get_mark (self).on &&
         anim_mark_editor_get_compiled (self)->original->record.character != 0 &&
         anim_mark_place_get_holder (&place, snapshot) != ANIM_HOLDER_CHARACTER;
}

gboolean
anim_mark_editor_can_inherit (AnimMarkEditor *self, AnimMarkHolder from)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  const AnimTrack *usual, *inherited;
  AnimMarkPlace place;

  if (anim_mark_editor_get_selected (self, NULL) < 0)
    return FALSE;

  place = anim_mark_editor_locate (self, self->kind, self->name);
  usual = anim_mark_place_get_inherited (&place, snapshot, ANIM_HOLDER_CHARACTER);
  inherited = anim_mark_place_get_inherited (&place, snapshot, from);
  if (from == ANIM_HOLDER_CHARACTER)
    return usual != NULL && anim_mark_place_get_holder (&place, snapshot) != from;

  /* A track that is off throughout only holds the name. */
  if (inherited != NULL && inherited->n_keys == 0)
    return FALSE;
  return place.facing.known &&
         anim_mark_place_get_holder (&place, snapshot) == ANIM_HOLDER_FACING &&
         (inherited != NULL ? inherited != usual : self->kind == ANIM_MARK_PIVOT);
}

AnimMark
anim_mark_editor_get_mark (AnimMarkEditor *self)
{
  AnimTrackInfo info;

  if (anim_mark_editor_get_selected (self, &info) < 0)
    return (AnimMark){ 0 };
  return anim_compiled_show_track (anim_mark_editor_get_compiled (self), &info, self->cel);
}

gboolean
anim_mark_editor_goes_by_cel (AnimMarkEditor *self, AnimMarkKind kind, const char *name)
{
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (self);
  const AnimTrack *track = compiled ? anim_marks_find (compiled->original, kind, name) : NULL;

  if (anim_track_find_key (track, 0) != anim_track_find_key (track, G_MAXINT))
    return TRUE;
  return kind == ANIM_MARK_PIVOT ? self->pivot_by_cel
                                 : !anim_mark_editor_edits_character (self, kind, name);
}

void
anim_mark_editor_set_pivot_by_cel (AnimMarkEditor *self, gboolean by_cel)
{
  self->pivot_by_cel = by_cel;
  announce (self);
}

AnimMarkEditor *
anim_mark_editor_new (AnimSession *session)
{
  AnimMarkEditor *self = g_object_new (ANIM_TYPE_MARK_EDITOR, NULL);

  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (anim_session_get_playback (session), "moved",
                           G_CALLBACK (playhead_moved), self, G_CONNECT_SWAPPED);
  follow_playhead (self);
  return self;
}

static gboolean *
find_switch (AnimMarkEditor *self, guint id)
{
  if (id == PROP_VISIBLE)
    return &self->view.visible;
  if (id == PROP_SHOW_CELLS)
    return &self->view.show_cells;
  return id == PROP_HALF_OPEN ? &self->view.half_open : &self->view.show_overlaps;
}

static void
set_tool (AnimMarkEditor *self, const char *name)
{
  self->tool_used = FALSE;
  self->tool = 0;
  for (int i = 1; i < (int) G_N_ELEMENTS (tools); i++)
    if (g_strcmp0 (name, tools[i]) == 0)
      self->tool = i;

  if (self->tool > 0 && !self->view.visible)
    g_object_set (self, "visible", TRUE, NULL);
  if (self->tool - 1 == ANIM_MARK_PIVOT)
    anim_mark_editor_select (self, ANIM_MARK_PIVOT, NULL);
}

static void
anim_mark_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AnimMarkEditor *self = ANIM_MARK_EDITOR (object);

  if (id == PROP_TOOL)
    g_value_set_string (value, tools[self->tool]);
  else if (id == PROP_CELL_SIZE)
    g_value_set_int (value, self->view.cell_size);
  else
    g_value_set_boolean (value, *find_switch (self, id));
}

static void
anim_mark_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AnimMarkEditor *self = ANIM_MARK_EDITOR (object);

  if (id == PROP_TOOL)
    set_tool (self, g_value_get_string (value));
  else if (id == PROP_CELL_SIZE)
    self->view.cell_size = g_value_get_int (value);
  else
    *find_switch (self, id) = g_value_get_boolean (value);
  announce (self);
}

static void
anim_mark_editor_finalize (GObject *object)
{
  g_free (ANIM_MARK_EDITOR (object)->name);

  G_OBJECT_CLASS (anim_mark_editor_parent_class)->finalize (object);
}

static void
anim_mark_editor_class_init (AnimMarkEditorClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = anim_mark_editor_get_property;
  object_class->set_property = anim_mark_editor_set_property;
  object_class->finalize = anim_mark_editor_finalize;

  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, tools[0], flags);
  properties[PROP_VISIBLE] = g_param_spec_boolean ("visible", NULL, NULL, TRUE, flags);
  properties[PROP_SHOW_CELLS] = g_param_spec_boolean ("show-cells", NULL, NULL, FALSE, flags);
  properties[PROP_CELL_SIZE] = g_param_spec_int ("cell-size", NULL, NULL, 1, 1024, 8, flags);
  properties[PROP_HALF_OPEN] = g_param_spec_boolean ("half-open", NULL, NULL, FALSE, flags);
  properties[PROP_SHOW_OVERLAPS] = g_param_spec_boolean ("show-overlaps", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", ANIM_TYPE_MARK_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
anim_mark_editor_init (AnimMarkEditor *self)
{
}
