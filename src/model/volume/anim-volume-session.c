#include "model/volume/anim-volume-session.h"

#include <glib/gi18n.h>
#include <string.h>

#define REST_SECONDS 1.0

struct _AnimVolumeSession
{
  GObject parent_instance;

  AnimSession *session; /* the owner */
  AnimId id;
  AnimVolumeState state;
  gboolean at_end; /* a playhead left at the last depth stays there as edits move it */
  double waited;   /* seconds since the playhead last moved */
};

G_DEFINE_FINAL_TYPE (AnimVolumeSession, anim_volume_session, G_TYPE_OBJECT)

static guint changed_signal;

const AnimVolume *
anim_volume_session_get_volume (AnimVolumeSession *self)
{
  return anim_session_get_selected (self->session, &anim_volume_kind);
}

const AnimVoxelScene *
anim_volume_session_get_scene (AnimVolumeSession *self)
{
  return anim_fills_get_scene (anim_session_get_fills (self->session));
}

static AnimVolumeState
hold_to_ranges (AnimVolumeSession *self, AnimVolumeState state)
{
  const AnimVolume *volume = anim_volume_session_get_volume (self);
  const AnimVoxelScene *scene = anim_volume_session_get_scene (self);

  if (volume != NULL)
    state.cursor = anim_span_clamp (anim_volume_get_span (volume), state.cursor);
  if (volume == NULL || state.box >= (int) anim_volume_get_n_walls (volume))
    state.box = ANIM_VOLUME_BOX_NONE;
  if (scene != NULL)
    state.depth = CLAMP (state.depth, scene->fill->first_depth, scene->fill->last_depth);
  return state;
}

AnimVolumeState
anim_volume_session_get_state (AnimVolumeSession *self)
{
  return hold_to_ranges (self, self->state);
}

void
anim_volume_session_set_state (AnimVolumeSession *self, AnimVolumeState state)
{
  const AnimVoxelScene *scene = anim_volume_session_get_scene (self);

  state = hold_to_ranges (self, state);
  if (scene != NULL)
    self->at_end = state.depth == scene->fill->last_depth;
  if (memcmp (&state, &self->state, sizeof state) == 0)
    return;

  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static void
begin_volume (AnimVolumeSession *self, const AnimVolume *volume)
{
  self->state.box = ANIM_VOLUME_BOX_NONE;
  self->state.pointing = FALSE;
  self->state.depth = -ANIM_MAX_SEED_DEPTH;
  self->state.cursor = anim_volume_get_n_seeds (volume) > 0
                           ? g_array_index (volume->seeds, AnimVisit, 0).cell
                           : anim_volume_get_span (volume).min;
  self->at_end = !self->state.playing;
}

static void
fills_changed (AnimVolumeSession *self)
{
  const AnimVolume *volume = anim_volume_session_get_volume (self);

  if (volume != NULL && volume->record.id != self->id)
    begin_volume (self, volume);
  self->id = volume != NULL ? volume->record.id : 0;
  if (self->at_end && !self->state.playing)
    self->state.depth = G_MAXINT / 2;

  self->state = hold_to_ranges (self, self->state);
  g_signal_emit (self, changed_signal, 0);
}

static void
project_reset (AnimVolumeSession *self)
{
  self->id = 0;
  fills_changed (self);
}

AnimVolumeSession *
anim_volume_session_new (AnimSession *session)
{
  AnimVolumeSession *self = g_object_new (ANIM_TYPE_VOLUME_SESSION, NULL);

  self->session = session;
  g_signal_connect_object (anim_session_get_fills (session), "changed", G_CALLBACK (fills_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (anim_session_get_project (session), "reset", G_CALLBACK (project_reset),
                           self, G_CONNECT_SWAPPED);
  fills_changed (self);
  return self;
}

void
anim_volume_session_point (AnimVolumeSession *self, const AnimVoxel *cell)
{
  AnimVolumeState state = self->state;

  state.pointing = cell != NULL;
  if (cell != NULL)
    state.pointed = *cell;
  anim_volume_session_set_state (self, state);
}

void
anim_volume_session_seek (AnimVolumeSession *self, int depth)
{
  AnimVolumeState state = self->state;

  state.depth = depth;
  state.playing = FALSE;
  self->waited = 0;
  anim_volume_session_set_state (self, state);
}

void
anim_volume_session_advance (AnimVolumeSession *self, double seconds)
{
  const AnimVoxelScene *scene = anim_volume_session_get_scene (self);
  AnimVolumeState state = self->state;
  int steps;

  if (scene == NULL || !state.playing)
    return;

  self->waited += seconds;
  if (state.depth < scene->fill->last_depth)
    {
      steps = (int) MIN (self->waited * state.rate, scene->fill->last_depth - state.depth);
      self->waited -= (double) steps / state.rate;
      state.depth += steps;
    }
  else if (self->waited >= REST_SECONDS)
    {
      self->waited = 0;
      state.depth = scene->fill->first_depth;
    }
  anim_volume_session_set_state (self, state);
}

AnimVolume *
anim_volume_session_edit (AnimVolumeSession *self, AnimDraft **draft)
{
  *draft = anim_project_edit (anim_session_get_project (self->session));
  return anim_draft_edit (*draft, anim_volume_session_get_volume (self)->record.id);
}

void
anim_volume_session_commit (AnimVolumeSession *self, AnimDraft *draft, const char *label)
{
  anim_project_commit (anim_session_get_project (self->session), draft, label, NULL);
}

void
anim_volume_session_toggle_seed (AnimVolumeSession *self, AnimVoxel cell)
{
  g_autoptr (AnimDraft) draft = NULL;
  AnimVolume *volume = anim_volume_session_edit (self, &draft);
  int index = anim_volume_find_seed (volume, cell);

  if (index >= 0)
    anim_volume_remove_seed (volume, index);
  else
    anim_volume_set_seed (volume, anim_volume_get_n_seeds (volume), (AnimVisit){ cell });
  anim_volume_session_commit (self, draft, index >= 0 ? _ ("Remove Seed") : _ ("Add Seed"));
}

void
anim_volume_session_add_wall (AnimVolumeSession *self, AnimSpan span)
{
  g_autoptr (AnimDraft) draft = NULL;
  AnimVolume *volume = anim_volume_session_edit (self, &draft);
  AnimVolumeState state = self->state;

  state.box = (int) anim_volume_get_n_walls (volume);
  anim_volume_set_box (volume, state.box, anim_aabb_from_span (span, volume->edges));
  anim_volume_session_commit (self, draft, _ ("Add Wall"));
  anim_volume_session_set_state (self, state);
}

void
anim_volume_session_remove_wall (AnimVolumeSession *self, int index)
{
  g_autoptr (AnimDraft) draft = NULL;

  self->state.box = ANIM_VOLUME_BOX_NONE;
  anim_volume_remove_wall (anim_volume_session_edit (self, &draft), index);
  anim_volume_session_commit (self, draft, _ ("Remove Wall"));
}

void
anim_volume_session_erase (AnimVolumeSession *self, AnimSpan span)
{
  g_autoptr (AnimDraft) draft = NULL;
  AnimVolume *volume = anim_volume_session_edit (self, &draft);
  const AnimVoxelScene *scene = anim_volume_session_get_scene (self);

  if (anim_volume_erase (volume, span))
    {
      self->state.box = ANIM_VOLUME_BOX_NONE;
      anim_volume_session_commit (self, draft, _ ("Erase"));
    }
  else if (scene != NULL && anim_grid_contains (scene->fill->walls, span.min) &&
           (volume->wall_file != NULL || volume->wall_sprite.name != NULL))
    anim_session_tell (self->session, _ ("Walls from a model or a sprite can’t be erased here"),
                       NULL, NULL);
}

static void
anim_volume_session_class_init (AnimVolumeSessionClass *klass)
{
  changed_signal = g_signal_new ("changed", ANIM_TYPE_VOLUME_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
anim_volume_session_init (AnimVolumeSession *self)
{
  self->state = (AnimVolumeState){ .playing = TRUE,
                                   .rate = 12,
                                   .axis = 1,
                                   .tool = ANIM_VOLUME_TOOL_SEED,
                                   .box = ANIM_VOLUME_BOX_NONE,
                                   .walls = TRUE };
}
